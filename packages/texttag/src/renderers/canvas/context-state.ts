import type { Font } from '../../glyphs/font'

export type Context2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** A colour that casts no shadow. */
export const noShadow = 'transparent'

/**
 * Sets a context's state only when it changes, because a setting costs almost as much as a draw.
 */
export class ContextState {
  readonly #context: Context2d
  #font: Font | undefined
  #fill = ''
  #alpha = Number.NaN
  #rtl = false
  #shadowColor = noShadow
  #shadowX = Number.NaN
  #shadowY = Number.NaN
  #shadowBlur = Number.NaN

  constructor(context: Context2d) {
    this.#context = context
  }

  /** Resets whatever the host has left set. Call it at the start of each frame. */
  begin(): void {
    const context = this.#context
    context.resetTransform()
    context.textAlign = 'left'
    context.textBaseline = 'alphabetic'
    context.direction = 'ltr'
    context.letterSpacing = context.wordSpacing = '0px'
    context.shadowColor = this.#shadowColor = noShadow
    this.#font = undefined
    this.#fill = ''
    this.#rtl = false
    this.#alpha = this.#shadowX = this.#shadowY = this.#shadowBlur = Number.NaN
  }

  font(font: Font): void {
    if (font !== this.#font) this.#context.font = font.css
    this.#font = font
  }

  fill(color: string): void {
    if (color !== this.#fill) this.#context.fillStyle = this.#fill = color
  }

  alpha(alpha: number): void {
    if (alpha !== this.#alpha) this.#context.globalAlpha = this.#alpha = alpha
  }

  direction(rtl: boolean): void {
    if (rtl !== this.#rtl) this.#context.direction = rtl ? 'rtl' : 'ltr'
    this.#rtl = rtl
  }

  /** Distances are device pixels. The context's transform does not apply to them. */
  shadow(color: string, x = 0, y = 0, blur = 0): void {
    const context = this.#context
    if (color !== this.#shadowColor) context.shadowColor = this.#shadowColor = color
    if (color === noShadow) return
    if (x !== this.#shadowX) context.shadowOffsetX = this.#shadowX = x
    if (y !== this.#shadowY) context.shadowOffsetY = this.#shadowY = y
    if (blur !== this.#shadowBlur) context.shadowBlur = this.#shadowBlur = blur
  }
}
