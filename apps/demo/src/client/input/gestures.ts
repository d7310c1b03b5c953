import { distance, type Point } from '../../protocol/space'

/** How far a finger may move and still be holding still, in CSS pixels. */
const slip = 10
export const holdMs = 400
const doubleTapMs = 350

/** What fingers can do. All points are in CSS pixels. */
export interface GestureListener {
  /** `isDouble` is true for the second of two quick taps on one spot. */
  tap(at: Point, isDouble: boolean): void
  /** A drag with one finger or two. A pinch also changes `spread`, the ratio of their distances. */
  drag(by: Point, spread: number): void
  /** A finger has rested at `from`. This is called then, and again whenever it moves. */
  hold(from: Point, to: Point): void
  /** The resting finger is lifted. `to` is the same object as `from` if it has not moved. */
  release(from: Point, to: Point): void
  /** The hold is over, with or without a release. */
  endHold(): void
}

export const pixelOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY })

export const isTouch = (event: Event): boolean =>
  event instanceof PointerEvent && event.pointerType === 'touch'

/** Turns the touches on an element into gestures. */
export class Gestures {
  readonly #listener: GestureListener
  /** Where each finger is, by pointer id. */
  readonly #fingers = new Map<number, Point>()
  #phase: 'down' | 'dragging' | 'holding' | 'holdMoved' = 'down'
  #start: Point = { x: 0, y: 0 }
  #startTime = 0
  #holdTimer: number | undefined
  #lastTap: { readonly at: Point; readonly time: number } | undefined

  constructor(element: HTMLElement, listener: GestureListener) {
    this.#listener = listener
    element.addEventListener('pointerdown', (event) => this.#down(event))
    element.addEventListener('pointermove', (event) => this.#move(event))
    element.addEventListener('pointerup', (event) => this.#up(event))
    element.addEventListener('pointercancel', (event) => this.#up(event))
  }

  #down(event: PointerEvent): void {
    if (!isTouch(event)) return
    this.#endHold()
    this.#start = pixelOf(event)
    this.#startTime = event.timeStamp
    this.#fingers.set(event.pointerId, this.#start)
    this.#phase = this.#fingers.size > 1 ? 'dragging' : 'down'
    this.#holdTimer = window.setTimeout(() => {
      if (this.#phase !== 'down') return
      this.#phase = 'holding'
      this.#listener.hold(this.#start, this.#start)
    }, holdMs)
  }

  #move(event: PointerEvent): void {
    const from = this.#fingers.get(event.pointerId)
    if (!from) return
    const to = pixelOf(event)
    if (this.#phase === 'down' || this.#phase === 'holding') {
      if (distance(from, to) <= slip) return
      this.#phase = this.#hasRested(event) ? 'holdMoved' : 'dragging'
      this.#endHold()
    }
    const other = [...this.#fingers.values()].find((finger) => finger !== from)
    this.#fingers.set(event.pointerId, to)
    if (this.#phase === 'holdMoved') this.#listener.hold(this.#start, to)
    else {
      const { size } = this.#fingers
      const spread = other ? (distance(other, to) + 1) / (distance(other, from) + 1) : 1
      this.#listener.drag({ x: (to.x - from.x) / size, y: (to.y - from.y) / size }, spread)
    }
  }

  #up(event: PointerEvent): void {
    const { pointerId, type, timeStamp } = event
    const at = this.#fingers.get(pointerId)
    if (!at) return
    this.#fingers.delete(pointerId)
    if (type === 'pointerup' && this.#phase !== 'dragging') {
      if (this.#hasRested(event)) this.#listener.release(this.#start, at)
      else this.#tap(at, timeStamp)
    }
    this.#endHold()
  }

  /** On a busy phone the timer can run before an earlier event is heard, so event times decide. */
  #hasRested({ timeStamp }: PointerEvent): boolean {
    return timeStamp - this.#startTime >= holdMs
  }

  #tap(at: Point, time: number): void {
    const last = this.#lastTap
    this.#lastTap = { at, time }
    const isDouble = !!last && time - last.time < doubleTapMs && distance(last.at, at) < 3 * slip
    this.#listener.tap(at, isDouble)
  }

  #endHold(): void {
    clearTimeout(this.#holdTimer)
    this.#listener.endHold()
  }
}
