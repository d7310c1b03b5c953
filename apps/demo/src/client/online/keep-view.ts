import type { Game } from '../game'
import { remember } from './remembered-seats'
import type { RoomLink } from './room-link'

/** Keeps the control groups, the selection and the camera when a match is rejoined. */
export function keepView(game: Game, link: RoomLink): void {
  const { camera } = game.stage
  /** The number of the match on the screen. */
  let shown: number | undefined

  const note = (): void => {
    const match = game.match.peek()
    if (!match || !link.seat || shown === undefined) return
    const groups = Array.from(match.groups, ([digit, ids]): [string, number[]] => [digit, [...ids]])
    const selection = [...match.selection.peek()]
    link.seat.view = { match: shown, groups, selection, focus: camera.focus }
    remember(link.seat)
  }
  link.welcomed.subscribe(note)
  // A phone may close a hidden tab without a `pagehide`.
  document.addEventListener('visibilitychange', note)
  addEventListener('pagehide', note)

  game.match.subscribe((match) => {
    const view = link.seat?.view
    shown = link.welcomed.value?.match
    if (!match || !view || view.match !== shown) return
    for (const [digit, ids] of view.groups) match.groups.set(digit, ids)
    match.select(view.selection.flatMap((id) => match.mirror.entities.get(id) ?? []))
    camera.lookAt(view.focus)
  })
}
