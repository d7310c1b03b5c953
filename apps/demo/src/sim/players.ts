import type { PlayerView } from '../protocol/messages'

export type Side = PlayerView['side']

/** The player who owns the Beacon. */
export const keeper = 0
export const gloom = 1
/** The player who owns the camps and the objects on the map. */
export const wilds = 7
export const playerCount = 8

/** A seat's index is not the same as its player number. */
const seatPlayers = [
  { player: 2, color: '#4c9bff' },
  { player: 5, color: '#ff9d3c' },
  { player: 3, color: '#2fd6b5' },
  { player: 6, color: '#ff7fc4' },
] as const

export const maxSeats = seatPlayers.length

export interface Seat {
  readonly name: string
  readonly computer: boolean
}

export function sideOf(player: number): Side {
  return player === gloom ? 'gloom' : player === wilds ? 'wilds' : 'vale'
}

/** The Gloom and the wild creatures do not attack each other. */
export function areFoes(a: Side, b: Side): boolean {
  return (a === 'vale') !== (b === 'vale')
}

/** The players with a base, in seat order. */
export function seatDefenders(seats: readonly Seat[]): PlayerView[] {
  return seatPlayers.flatMap((place, index) => {
    const seat = seats[index]
    return seat ? { ...place, ...seat, side: 'vale', seated: true } : []
  })
}

export const otherPlayers: readonly PlayerView[] = [
  { player: keeper, name: 'The Vale', color: '#ffe08a' },
  { player: gloom, name: 'The Gloom', color: '#c04cff' },
  { player: wilds, name: 'The Wilds', color: '#b9a27c' },
].map((other) => ({ ...other, side: sideOf(other.player), seated: false, computer: true }))
