import { effect } from '@preact/signals'
import { distance, type Point } from '../../protocol/space'
import type { Game } from '../game'
import type { Match } from '../match'
import type { Battlefield } from '../world/battlefield'
import { actorAt, actorsInBox } from '../world/picking'
import { isTouch, pixelOf } from './gestures'
import { panSpeed } from './keyboard'
import { orderByClick, targetAt } from './orders'
import { selectAlike, selectAmong, selectByClick } from './selecting'

/**
 * In CSS pixels: how far the mouse may move in a click, and how near the window's edge it must be
 * to pan the view.
 */
const slip = 6
const edge = 6

/** The mouse on the battlefield: selection, orders, panning and zoom. */
export class Pointer {
  readonly #game: Game
  #at: Point | undefined
  #isOverMap = false
  #pressed: { readonly at: Point; readonly button: number } | undefined
  /** Whether the first click of a double click was one that selects. */
  #startedBySelecting = false

  constructor(game: Game, canvas: HTMLCanvasElement) {
    this.#game = game
    const inMatch =
      <E extends Event>(handle: (event: E, match: Match, field: Battlefield) => void) =>
      (event: E): void => {
        const match = game.match.value
        if (isTouch(event)) return
        if (match && game.stage.battlefield) handle.call(this, event, match, game.stage.battlefield)
      }
    canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId))
    canvas.addEventListener('pointerdown', inMatch(this.#press))
    canvas.addEventListener('pointerup', inMatch(this.#release))
    canvas.addEventListener('dblclick', inMatch(this.#selectAlike))
    canvas.addEventListener('pointercancel', () => this.#endDrag())
    canvas.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault()
        game.stage.camera.zoom(Math.exp(event.deltaY / 900))
      },
      { passive: false },
    )
    canvas.parentElement?.addEventListener('contextmenu', (event) => {
      if (!game.dialog.value) event.preventDefault()
    })
    addEventListener('pointermove', (event) => {
      if (!isTouch(event)) this.#move(pixelOf(event), event.target === canvas)
    })
    addEventListener('mousedown', (event) => this.#countClick(event))
    document.documentElement.addEventListener('pointerleave', () => {
      this.#at = undefined
    })
    effect(() => {
      canvas.style.cursor = game.match.value?.aim.value ? 'crosshair' : ''
    })
  }

  /**
   * The pointer's position in CSS pixels, unless it is over the interface or outside the window.
   */
  get overMap(): Point | undefined {
    return this.#isOverMap ? this.#at : undefined
  }

  panAtEdges(elapsedMs: number): void {
    const { camera } = this.#game.stage
    if (!this.#at || this.#pressed || this.#game.isCovered.value) return
    const push = (at: number, size: number): number =>
      (Number(at >= size - edge) - Number(at < edge)) * elapsedMs * panSpeed
    camera.pan(push(this.#at.x, camera.screen.x), push(this.#at.y, camera.screen.y))
  }

  #press(event: PointerEvent, match: Match, { actors, guides }: Battlefield): void {
    const { camera } = this.#game.stage
    const pixel = pixelOf(event)
    const target = targetAt(match, camera, pixel, actorAt(actors.values(), camera, pixel))
    if (!orderByClick(match, guides, event, target))
      this.#pressed = { at: pixel, button: event.button }
  }

  /** A double click that began on a button, or with an order, must not change the selection. */
  #countClick({ detail, button }: MouseEvent): void {
    if (detail < 2) this.#startedBySelecting = this.#pressed !== undefined
    else if (button === 0 && !this.#startedBySelecting) this.#pressed = undefined
  }

  #move(to: Point, isOverMap: boolean): void {
    const { stage, dragBox } = this.#game
    const from = this.#at ?? to
    const pressed = this.#pressed
    this.#at = to
    this.#isOverMap = isOverMap
    if (pressed?.button === 1) stage.camera.pan(from.x - to.x, from.y - to.y)
    if (pressed?.button === 0 && (dragBox.value || distance(pressed.at, to) > slip)) {
      dragBox.value = [pressed.at, to]
    }
  }

  #release(event: PointerEvent, match: Match, { actors }: Battlefield): void {
    const { stage, dragBox } = this.#game
    if (this.#pressed?.button === 0) {
      if (dragBox.value) {
        const found = actorsInBox(actors.values(), stage.camera, ...dragBox.value)
        selectAmong(
          match,
          found.map(({ view }) => view),
          event.shiftKey,
        )
      } else {
        const clicked = actorAt(actors.values(), stage.camera, pixelOf(event))
        selectByClick(match, clicked?.view, event.shiftKey)
      }
    }
    this.#endDrag()
  }

  #selectAlike(event: MouseEvent, match: Match, { actors }: Battlefield): void {
    const { camera } = this.#game.stage
    if (!this.#startedBySelecting) return
    const model = actorAt(actors.values(), camera, pixelOf(event))?.view
    if (model) selectAlike(match, actors.values(), camera, model, event.shiftKey)
  }

  #endDrag(): void {
    this.#pressed = undefined
    this.#game.dragBox.value = null
  }
}
