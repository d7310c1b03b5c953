import type { PanelContext, Rectangle } from './types'

/** Rounds CSS pixels to device pixels, under a context's present scale and translation. */
export class PixelGrid {
  /** How many device pixels make one CSS pixel. */
  readonly ratio: number
  readonly #matrix: DOMMatrix

  constructor(context: PanelContext) {
    this.#matrix = context.getTransform()
    this.ratio = Math.hypot(this.#matrix.a, this.#matrix.b)
  }

  x(x: number): number {
    return this.#snap(x, this.#matrix.a, this.#matrix.e)
  }

  y(y: number): number {
    return this.#snap(y, this.#matrix.d, this.#matrix.f)
  }

  /** Rounds a length to a whole number of device pixels, and to at least one. */
  length(length: number): number {
    return Math.max(1, Math.round(length * this.ratio)) / this.ratio
  }

  /** Rounds each edge and not the size, so boxes that touch each other still touch. */
  box({ x, y, width, height }: Rectangle): [x: number, y: number, width: number, height: number] {
    const [left, top] = [this.x(x), this.y(y)]
    return [left, top, this.length(this.x(x + width) - left), this.length(this.y(y + height) - top)]
  }

  #snap(value: number, scale: number, offset: number): number {
    // On a rotated canvas, edges cannot follow the pixels.
    return this.#matrix.b === 0 ? (Math.round(value * scale + offset) - offset) / scale : value
  }
}
