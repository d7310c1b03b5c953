import * as v from 'valibot'
import { pointSchema, whole } from '../../protocol/commands'
import { maxKeys } from '../../protocol/lobby'

const storageKey = 'beaconfall-seats'

const ids = v.array(whole)

const seatSchema = v.object({
  room: v.string(),
  name: v.string(),
  key: v.string(),
  /** What the player had set up in the room's match with this number. */
  view: v.optional(
    v.object({
      match: whole,
      groups: v.array(v.tuple([v.string(), ids])),
      selection: ids,
      focus: pointSchema,
    }),
  ),
})

/** A seat that some tab of this browser has had. */
export type RememberedSeat = v.InferOutput<typeof seatSchema>

function readSeats(): RememberedSeat[] {
  try {
    return v.parse(v.array(seatSchema), JSON.parse(localStorage.getItem(storageKey) ?? '[]'))
  } catch {
    return []
  }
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
  try {
    localStorage.setItem(storageKey, JSON.stringify([...others, seat].slice(-maxKeys)))
  } catch {
    // With storage full or blocked, the seat lasts as long as this tab.
  }
}

/** The seat that this tab had before a reload. */
export function seatOfThisTab(): RememberedSeat | undefined {
  return v.is(seatSchema, history.state) ? history.state : undefined
}
