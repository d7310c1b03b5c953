import { randomUUID } from 'node:crypto'
import type { Client } from '@colyseus/core'
import { isSameName, type SeatView } from '../protocol/lobby'
import { maxSeats, otherPlayers } from '../sim/players'
import { Refusal } from './refusal'

/** A person's place in a room. It outlasts the person's connection. */
export interface Seat {
  readonly name: string
  /** Only the person who took this seat knows it. */
  readonly key: string
  client: Client | undefined
  /** The player number in the match. It is null while the person is in the lobby. */
  player: number | null
  /** How long the seat has had no client. */
  awayMs: number
  /** Whether the computer is playing for this person. */
  hasStandIn: boolean
}

export function viewOf({ name, player, client, hasStandIn }: Seat): SeatView {
  return { name, player, presence: client ? 'here' : hasStandIn ? 'standIn' : 'away' }
}

/** Throws if the name belongs to one of these seats, or to a side that the game itself plays. */
export function checkNameIsFree(name: string, seats: readonly Seat[]): void {
  if ([...seats, ...otherPlayers].some((other) => isSameName(other.name, name))) {
    throw new Refusal('That name is taken. Choose another.')
  }
}

/** Adds a seat after the others, or throws if there is no place for this person. */
export function addSeat(seats: Seat[], name: string, key: string = randomUUID()): Seat {
  if (seats.length === maxSeats) throw new Refusal('Every seat is taken.')
  checkNameIsFree(name, seats)
  const seat = { name, key, client: undefined, player: null, awayMs: 0, hasStandIn: false }
  seats.push(seat)
  return seat
}

/** The one vacant seat that has one of these keys. Throws if there is none, or more than one. */
export function onlyVacantSeat(seats: readonly Seat[], keys: readonly string[]): Seat {
  const [seat, another] = seats.filter(({ key, client }) => !client && keys.includes(key))
  if (!seat || another) throw new Refusal('Choose a seat.')
  return seat
}
