import { distance, type Point } from '../../protocol/space'
import type { Game } from '../game'
import type { Match } from '../match'
import type { Actor } from '../world/actor'
import type { Battlefield } from '../world/battlefield'
import { actorAt, actorsInBox } from '../world/picking'
import { type GestureListener, Gestures } from './gestures'
import { orderByClick, targetAt } from './orders'
import { selectAlike, selectAmong, selectByClick } from './selecting'

/** A finger that misses a unit by less than this many CSS pixels still touches it. */
const fingerReach = 6

/** Fingers on the battlefield: selection, orders, panning and zoom. */
export class Touch implements GestureListener {
  /** Where a finger is resting, in CSS pixels. A building that is being placed is shown there. */
  heldAt: Point | undefined
  readonly #game: Game
  /** The second tap of a double tap means something only if the first one selected. */
  #lastTapSelected = false

  constructor(game: Game, canvas: HTMLCanvasElement) {
    this.#game = game
    new Gestures(canvas, this)
    // The browser would follow a tap with a click, on whatever the tap has put under the finger.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault())
  }

  /** Selects what is the player's own. Anywhere else, it gives an order to the selected units. */
  tap(at: Point, isDouble: boolean): void {
    this.#inMatch((match, field) => {
      const { stage, queueing } = this.#game
      const actor = this.#actorNear(field, at)
      if (isDouble) {
        if (actor && this.#lastTapSelected) {
          selectAlike(match, field.actors.values(), stage.camera, actor.view, queueing.value)
        }
        return
      }
      const hasUnits = match.commanded.some((one) => match.mirror.typeOf(one).kind === 'unit')
      const isOwn = actor !== undefined && match.mayCommand(actor.view)
      this.#lastTapSelected = !match.aim.value && (isOwn || !hasUnits)
      if (this.#lastTapSelected) selectByClick(match, actor?.view, queueing.value)
      else this.#order(match, field, at)
    })
  }

  drag({ x, y }: Point, spread: number): void {
    const { camera } = this.#game.stage
    camera.pan(-x, -y)
    camera.zoom(1 / spread)
  }

  hold(from: Point, to: Point): void {
    this.heldAt = to
    if (!this.#game.match.value?.aim.value) this.#game.dragBox.value = [from, to]
  }

  /** A long press is a right click. If the finger has moved, it has drawn a box to select in. */
  release(from: Point, to: Point): void {
    this.#inMatch((match, field) => {
      const { stage, queueing } = this.#game
      if (to === from || match.aim.value) this.#order(match, field, to)
      else {
        const found = actorsInBox(field.actors.values(), stage.camera, from, to)
        selectAmong(
          match,
          found.map(({ view }) => view),
          queueing.value,
        )
      }
    })
  }

  endHold(): void {
    this.heldAt = undefined
    this.#game.dragBox.value = null
  }

  #inMatch(act: (match: Match, field: Battlefield) => void): void {
    const { match, stage } = this.#game
    if (match.value && stage.battlefield) act(match.value, stage.battlefield)
  }

  #order(match: Match, field: Battlefield, at: Point): void {
    const { stage, queueing } = this.#game
    const button = match.aim.value ? 0 : 2
    const click = { button, shiftKey: queueing.value, ctrlKey: false, metaKey: false }
    const target = targetAt(match, stage.camera, at, this.#actorNear(field, at))
    orderByClick(match, field.guides, click, target)
  }

  #actorNear({ actors }: Battlefield, at: Point): Actor | undefined {
    const { camera } = this.#game.stage
    const corner = (by: number): Point => ({ x: at.x + by, y: at.y + by })
    const gap = (actor: Actor): number => distance(camera.toScreen(actor), at)
    return (
      actorAt(actors.values(), camera, at) ??
      actorsInBox(actors.values(), camera, corner(-fingerReach), corner(fingerReach))
        .filter(({ type }) => type.size === 0)
        .sort((a, b) => gap(a) - gap(b))[0]
    )
  }
}
