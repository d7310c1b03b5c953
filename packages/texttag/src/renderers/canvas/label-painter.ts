import { iconSize, readyIcon } from '../../glyphs/icons'
import type { RendererOptions } from '../options'
import { type Context2d, ContextState, noShadow } from './context-state'
import type { PreparedLabel } from './prepared-labels'

/** Shapes are drawn this far off the canvas when only their shadow should fall on it. */
const offCanvas = 32_768
const solidLine: number[] = []

/** Paints one label at a time, in device pixels. */
export class LabelPainter {
  readonly #context: Context2d
  readonly #state: ContextState
  readonly #options: RendererOptions
  #ratio = 1

  constructor(context: Context2d, options: RendererOptions) {
    this.#context = context
    this.#state = new ContextState(context)
    this.#options = options
  }

  /** Starts a frame. */
  begin(ratio: number): void {
    this.#ratio = ratio
    this.#state.begin()
  }

  /** Paints around `x, y`. `scale` is the scale of the context, which shadows ignore. */
  paint(prepared: PreparedLabel, x: number, y: number, scale: number, opacity: number): void {
    const state = this.#state
    const { style, font, alpha, shadow, shadowX, shadowY, blur } = prepared.canvasStyle
    state.font(font)
    state.alpha(opacity * alpha)
    // A single shape can cast its own shadow. With several, a shadow would fall on the shapes
    // before it, so all the shadows are drawn first.
    if (!style.shadow || (prepared.runs.length === 1 && !style.outline)) {
      state.shadow(shadow, shadowX * scale, shadowY * scale, blur * scale)
    } else {
      state.shadow(shadow, shadowX * scale, (shadowY + offCanvas) * scale, blur * scale)
      if (style.outline) this.#outline(prepared, '#000', style.outline.width, x, y - offCanvas)
      this.#fill(prepared, x, y - offCanvas)
      state.shadow(noShadow)
    }
    if (style.outline)
      this.#outline(prepared, prepared.canvasStyle.outline, style.outline.width, x, y)
    this.#fill(prepared, x, y)
    if (style.icon) this.#icon(style.icon.name, iconSize(style, this.#ratio), x + prepared.iconX, y)
  }

  #fill({ runs }: PreparedLabel, x: number, y: number): void {
    for (const run of runs) {
      this.#state.fill(run.fill)
      this.#state.direction(run.rtl)
      this.#context.fillText(run.text, x + run.x, y + run.y)
    }
  }

  #outline({ runs }: PreparedLabel, color: string, width: number, x: number, y: number): void {
    const context = this.#context
    context.strokeStyle = color
    context.lineWidth = width * this.#ratio * 2
    context.lineJoin = 'round'
    context.setLineDash(solidLine)
    for (const run of runs) {
      this.#state.direction(run.rtl)
      context.strokeText(run.text, x + run.x, y + run.y)
    }
  }

  #icon(name: string, size: number, left: number, middle: number): void {
    const image = readyIcon(this.#options, name)
    if (!image) return
    const context = this.#context
    this.#state.shadow(noShadow)
    context.imageSmoothingEnabled = true
    context.imageSmoothingQuality = 'high'
    context.drawImage(image, left, middle - (size >> 1), size, size)
  }
}
