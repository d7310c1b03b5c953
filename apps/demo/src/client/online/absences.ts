import type { SeatView } from '../../protocol/lobby'
import type { Game } from '../game'
import type { RoomLink } from './room-link'

function newsOf({ name, presence }: SeatView): string {
  if (presence === 'standIn') return `The computer is playing for ${name}.`
  return `${name} is ${presence === 'away' ? 'away' : 'back'}.`
}

/** Tells the player when an ally leaves the match or comes back. */
export function announceAbsences(game: Game, link: RoomLink): void {
  let before: readonly SeatView[] = []
  link.view.subscribe((view) => {
    const seats = view?.seats ?? []
    for (const seat of seats) {
      const presence = before.find(({ name }) => name === seat.name)?.presence ?? 'here'
      if (seat.presence !== presence) game.match.value?.announce(newsOf(seat))
    }
    before = seats
  })
}
