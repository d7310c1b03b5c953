import type { Placement } from './theme'
import type { Rectangle, ScreenSize } from './types'

export const placements: readonly Placement[] = [
  'top-left',
  'top-center',
  'top-right',
  'bottom-left',
  'bottom-right',
]

/** The distances that panels keep from the edges of the screen, in CSS pixels. */
type Margins = Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>

/** In pixels. It stops a rounding error from refusing something that should fit exactly. */
export const tolerance = 1e-6

/** The part of the screen that a panel may use, and where in it the panel goes. */
export class Area {
  readonly placement: Placement
  /** Whether the panel starts at the bottom edge and grows upwards. */
  readonly isAtBottom: boolean
  readonly width: number
  readonly #left: number
  readonly #right: number
  readonly #middle: number
  #top: number
  #bottom: number

  constructor(screen: ScreenSize, margins: Margins, placement: Placement) {
    this.placement = placement
    this.isAtBottom = placement.startsWith('bottom')
    this.#left = margins.left
    this.#right = screen.width - margins.right
    this.#middle = screen.width / 2
    this.#top = margins.top
    this.#bottom = screen.height - margins.bottom
    this.width = Math.max(0, this.#right - this.#left)
  }

  /** It is negative if there is no room. */
  get height(): number {
    return this.#bottom - this.#top
  }

  hasRoomFor(height: number): boolean {
    return this.width > 0 && height <= this.height + tolerance
  }

  /** Gives up everything above `y`. */
  keepBelow(y: number): void {
    this.#top = Math.max(this.#top, y)
  }

  /** Gives up everything below `y`. */
  keepAbove(y: number): void {
    this.#bottom = Math.min(this.#bottom, y)
  }

  /** Places a rectangle of this size. `offset` moves it away from the top or bottom edge. */
  place(width: number, height: number, offset = 0): Rectangle {
    const y = this.isAtBottom ? this.#bottom - offset - height : this.#top + offset
    return { x: this.#leftOf(width), y, width, height }
  }

  #leftOf(width: number): number {
    if (this.placement.endsWith('left')) return this.#left
    const rightmost = this.#right - width
    if (this.placement.endsWith('right')) return rightmost
    return Math.min(rightmost, Math.max(this.#left, this.#middle - width / 2))
  }
}
