import * as v from 'valibot'
import { maxKeys } from '../../protocol/lobby'
import { viewpointSchema } from '../../protocol/viewpoint'
import { readStored, store } from '../storage'

const storageKey = 'beaconfall-seats'

const seatSchema = v.object({
  room: v.string(),
  name: v.string(),
  key: v.string(),
  /** How the player had arranged the view of the room's match with this number. */
  view: v.optional(v.object({ match: v.number(), viewpoint: viewpointSchema })),
})

/** A seat that some tab of this browser has had. */
export type RememberedSeat = v.InferOutput<typeof seatSchema>

function readSeats(): RememberedSeat[] {
  const stored = readStored(storageKey)
  return v.is(v.array(seatSchema), stored) ? stored : []
}

export function seatsIn(room: string): RememberedSeat[] {
  return readSeats().filter((seat) => seat.room === room)
}

/** Keeps the seat for other tabs, and in this tab's history entry for a reload. */
export function remember(seat: RememberedSeat): void {
  const address = new URL(location.href)
  address.searchParams.set('room', seat.room)
  history.replaceState({ room: seat.room, name: seat.name, key: seat.key }, '', address)
  const others = readSeats().filter(({ key }) => key !== seat.key)
  store(storageKey, [...others, seat].slice(-maxKeys))
}

/** The seat that this tab had before a reload. */
export function seatOfThisTab(): RememberedSeat | undefined {
  return v.is(seatSchema, history.state) ? history.state : undefined
}
