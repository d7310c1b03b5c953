import type { Game } from '../game'
import { remember } from './remembered-seats'
import type { RoomLink } from './room-link'

/** Keeps the control groups, the selection and the camera when a match is rejoined. */
export function keepView(game: Game, link: RoomLink): void {
  /** The number of the match on the screen. */
  let shown: number | undefined

  const note = (): void => {
    const { viewpoint } = game
    if (!viewpoint || !link.seat || shown === undefined) return
    link.seat.view = { match: shown, viewpoint }
    remember(link.seat)
  }
  link.welcomed.subscribe(note)
  // A phone may close a hidden tab without a `pagehide`.
  document.addEventListener('visibilitychange', note)
  addEventListener('pagehide', note)

  game.match.subscribe(() => {
    const view = link.seat?.view
    shown = link.welcomed.value?.match
    if (view && view.match === shown) game.resume(view.viewpoint)
  })
}
