import type { Color } from '@rtskit/common'
import type { RendererOptions } from '../renderer-options'
import type { ResolvedStyle } from '../style/resolve'
import type { Fonts } from '../typeset/font'
import { readyIcon } from '../typeset/icons'
import { iconSize, layoutLabel, type Run, wholePixels } from '../typeset/layout'
import { isPictured, isSimple } from '../typeset/scripts'
import type { Context2d, Pen } from './pen'

/** Far enough to draw a shape out of sight, and keep only its shadow. */
const aside = 32_768

/** Paints one label at a time, in device pixels, at one pixel ratio. */
export class LabelPainter {
  readonly fonts: Fonts
  readonly #context: Context2d
  readonly #pen: Pen
  readonly #options: RendererOptions
  /** The one run of a simple label, reused. */
  readonly #simple = { text: '', color: undefined, rtl: false, x: 0, y: 0 }
  readonly #simpleRuns: readonly Run[] = [this.#simple]

  constructor(context: Context2d, pen: Pen, fonts: Fonts, options: RendererOptions) {
    this.#context = context
    this.#pen = pen
    this.fonts = fonts
    this.#options = options
  }

  /** Paints about `x, y`. `scale` is that of the context's transform, which shadows ignore. */
  paint(
    text: string,
    style: ResolvedStyle,
    x: number,
    y: number,
    scale: number,
    opacity: number,
  ): void {
    const context = this.#context
    const { ratio } = this.fonts
    const { color, shadow, outline, icon } = style
    const font = this.fonts.of(style)
    const alpha = (opacity * color[3]) / 255
    const layout =
      icon || !isSimple(text, style.markup) ? layoutLabel(text, style, font, ratio) : undefined
    const runs = layout?.runs ?? this.#simpleRuns
    if (!layout) {
      this.#simple.text = text
      this.#simple.x = -font.width(text) / 2
      this.#simple.y = font.baseline
    }
    this.#pen.font(font)
    if (outline) context.lineWidth = outline.width * ratio * 2
    if (shadow) {
      const shadowX = x + wholePixels(shadow.offset.x, ratio)
      const shadowY = y + wholePixels(-shadow.offset.y, ratio)
      // A copy in the shadow's colour is far quicker, but cannot blur, nor darken an emoji.
      const cast = shadow.blur > 0 || (layout !== undefined && isPictured(text))
      context.globalAlpha = (alpha * shadow.color[3]) / 255
      if (cast) {
        context.shadowColor = this.#pen.opaque(shadow.color)
        context.shadowBlur = shadow.blur * ratio * scale
        context.shadowOffsetX = 0
        context.shadowOffsetY = aside * scale
      }
      const top = cast ? shadowY - aside : shadowY
      if (outline) this.#stroke(runs, shadow.color, shadowX, top)
      this.#fill(runs, shadow.color, false, shadowX, top)
      if (cast) context.shadowColor = 'transparent'
    }
    if (outline) {
      context.globalAlpha = (alpha * outline.color[3]) / 255
      this.#stroke(runs, outline.color, x, y)
    }
    if (outline || !shadow || shadow.color[3] < 255) context.globalAlpha = alpha
    this.#fill(runs, color, true, x, y)
    const image = icon && readyIcon(this.#options, icon.name)
    if (image && layout) {
      const size = iconSize(style, ratio)
      context.drawImage(image, x + layout.iconX, y - (size >> 1), size, size)
    }
  }

  #fill(runs: readonly Run[], color: Color, markup: boolean, x: number, y: number): void {
    for (const run of runs) {
      this.#pen.fill((markup && run.color) || color)
      this.#pen.direction(run.rtl)
      this.#context.fillText(run.text, x + Math.round(run.x), y + run.y)
    }
  }

  #stroke(runs: readonly Run[], color: Color, x: number, y: number): void {
    this.#context.strokeStyle = this.#pen.opaque(color)
    for (const run of runs) {
      this.#pen.direction(run.rtl)
      this.#context.strokeText(run.text, x + Math.round(run.x), y + run.y)
    }
  }
}
