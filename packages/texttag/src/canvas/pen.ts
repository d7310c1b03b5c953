import { type Color, cssColor } from '@rtskit/common'
import { packColor } from '../style/packed-color'
import type { Font } from '../typeset/font'
import { Memo } from '../typeset/memo'

export type Context2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** Sets a context's font, colour and direction only when they change, as each costs a parse. */
export class Pen {
  readonly #context: Context2d
  readonly #colors = new Memo(256, (rgb: number) =>
    cssColor([rgb & 255, (rgb >> 8) & 255, rgb >> 16, 255]),
  )
  #font: Font | undefined
  #fill = -1
  #rtl = false

  constructor(context: Context2d) {
    this.#context = context
  }

  /** Puts aside whatever the host has left set. */
  begin(): void {
    const context = this.#context
    context.resetTransform()
    context.textAlign = 'left'
    context.textBaseline = 'alphabetic'
    context.direction = 'ltr'
    context.letterSpacing = context.wordSpacing = '0px'
    context.lineJoin = 'round'
    context.setLineDash([])
    context.shadowColor = 'transparent'
    context.imageSmoothingEnabled = true
    context.imageSmoothingQuality = 'high'
    this.#font = undefined
    this.#fill = -1
    this.#rtl = false
  }

  /** A colour without its alpha. */
  opaque(color: Color): string {
    return this.#colors.get(packColor(color) & 0xffffff)
  }

  font(font: Font): void {
    if (font !== this.#font) this.#context.font = font.css
    this.#font = font
  }

  fill(color: Color): void {
    const rgb = packColor(color) & 0xffffff
    if (rgb !== this.#fill) this.#context.fillStyle = this.#colors.get(rgb)
    this.#fill = rgb
  }

  direction(rtl: boolean): void {
    if (rtl !== this.#rtl) this.#context.direction = rtl ? 'rtl' : 'ltr'
    this.#rtl = rtl
  }
}
