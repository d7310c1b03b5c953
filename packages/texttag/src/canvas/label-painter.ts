import type { RendererOptions } from '../renderer-options'
import { readyIcon } from '../typeset/icons'
import { iconSize } from '../typeset/layout'
import { type Context2d, clear, Pen } from './pen'
import type { Plan } from './plans'

/** Far enough to draw a shape out of sight, and keep only its shadow. */
const aside = 32_768
const solid: number[] = []

/** Paints one label at a time, in device pixels. */
export class LabelPainter {
  readonly #context: Context2d
  readonly #pen: Pen
  readonly #options: RendererOptions
  #ratio = 1

  constructor(context: Context2d, options: RendererOptions) {
    this.#context = context
    this.#pen = new Pen(context)
    this.#options = options
  }

  /** Starts a frame. */
  begin(ratio: number): void {
    this.#ratio = ratio
    this.#pen.begin()
  }

  /** Paints about `x, y`. `scale` is that of the context's transform, which shadows ignore. */
  paint(plan: Plan, x: number, y: number, scale: number, opacity: number): void {
    const pen = this.#pen
    const { style, font, alpha, shadow, shadowX, shadowY, blur } = plan.paints
    pen.font(font)
    pen.alpha(opacity * alpha)
    // One shape casts its own shadow. With more, each one's would fall on those before it.
    if (!style.shadow || (plan.strokes.length === 1 && !style.outline)) {
      pen.shadow(shadow, shadowX * scale, shadowY * scale, blur * scale)
    } else {
      pen.shadow(shadow, shadowX * scale, (shadowY + aside) * scale, blur * scale)
      if (style.outline) this.#outline(plan, '#000', style.outline.width, x, y - aside)
      this.#fill(plan, x, y - aside)
      pen.shadow(clear)
    }
    if (style.outline) this.#outline(plan, plan.paints.outline, style.outline.width, x, y)
    this.#fill(plan, x, y)
    if (style.icon) this.#icon(style.icon.name, iconSize(style, this.#ratio), x + plan.iconX, y)
  }

  #fill({ strokes }: Plan, x: number, y: number): void {
    for (const stroke of strokes) {
      this.#pen.fill(stroke.fill)
      this.#pen.direction(stroke.rtl)
      this.#context.fillText(stroke.text, x + stroke.x, y + stroke.y)
    }
  }

  #outline({ strokes }: Plan, color: string, width: number, x: number, y: number): void {
    const context = this.#context
    context.strokeStyle = color
    context.lineWidth = width * this.#ratio * 2
    context.lineJoin = 'round'
    context.setLineDash(solid)
    for (const stroke of strokes) {
      this.#pen.direction(stroke.rtl)
      context.strokeText(stroke.text, x + stroke.x, y + stroke.y)
    }
  }

  #icon(name: string, size: number, left: number, middle: number): void {
    const image = readyIcon(this.#options, name)
    if (!image) return
    const context = this.#context
    this.#pen.shadow(clear)
    context.imageSmoothingEnabled = true
    context.imageSmoothingQuality = 'high'
    context.drawImage(image, left, middle - (size >> 1), size, size)
  }
}
