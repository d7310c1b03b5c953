import { checkRecord, checkSpelling, type KnownKeys } from '../checks'
import type { Measure, Panel, PanelBox, Rectangle } from './types'

/** A 2D canvas context, in a page or a worker. */
export type PanelContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** How to paint a {@link Panel}. */
export interface DrawOptions {
  /** The picture for an icon's name, which is stretched to its square. Default: none is drawn. */
  readonly icon?: (name: string) => CanvasImageSource | null | undefined
}

const optionKeys: KnownKeys<DrawOptions> = { icon: 'function' }

/** Measures with a canvas's own font metrics. It leaves the context's `font` changed. */
export function measureWith(context: PanelContext): Measure {
  let wanted: string | undefined
  let readBack: string | undefined
  return (text, font) => {
    // Setting a font parses it, which costs more than measuring a word.
    if (font !== wanted || context.font !== readBack) {
      context.font = font
      wanted = font
      readBack = context.font
    }
    return context.measureText(text).width
  }
}

/** The canvas's own pixels, as a context's present scale and translation see them. */
class PixelGrid {
  /** Device pixels to a CSS pixel. */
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

  /** A whole number of device pixels, and at least one. */
  length(length: number): number {
    return Math.max(1, Math.round(length * this.ratio)) / this.ratio
  }

  /** Rounds the edges, and not the size, so that boxes which touch still do. */
  box({ x, y, width, height }: Rectangle): [x: number, y: number, width: number, height: number] {
    const [left, top] = [this.x(x), this.y(y)]
    return [left, top, this.length(this.x(x + width) - left), this.length(this.y(y + height) - top)]
  }

  #snap(value: number, scale: number, offset: number): number {
    // A turned canvas has no grid to keep to.
    return this.#matrix.b === 0 ? (Math.round(value * scale + offset) - offset) / scale : value
  }
}

function drawBox(context: PanelContext, grid: PixelGrid, box: PanelBox): void {
  const [x, y, width, height] = grid.box(box)
  const border = box.borderWidth > 0 ? grid.length(box.borderWidth) : 0
  const outline = (inset: number): void => {
    const radius = Math.max(0, box.radius - inset)
    context.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius)
  }
  // To the middle of the border, so that no seam shows round a corner.
  context.beginPath()
  outline(border / 2)
  context.fillStyle = box.color
  context.fill()
  if (border === 0) return
  // A filled ring: a stroke one pixel wide is drawn as a hairline, whose corners are soft.
  context.beginPath()
  outline(0)
  if (2 * border < Math.min(width, height)) outline(border)
  context.fillStyle = box.borderColor
  context.fill('evenodd')
}

/**
 * Paints a panel, with its edges and baselines on whole device pixels. Scale the context by the
 * pixel ratio first, so that its units are CSS pixels. It clears nothing, and restores the
 * context's state.
 *
 * @example
 * ```ts
 * context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
 * drawPanel(context, panel, { icon: (name) => images[name] })
 * ```
 */
export function drawPanel(context: PanelContext, panel: Panel, options: DrawOptions = {}): void {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const grid = new PixelGrid(context)
  context.save()
  try {
    context.shadowColor = 'transparent'
    for (const box of panel.boxes) drawBox(context, grid, box)

    context.imageSmoothingQuality = 'high'
    for (const icon of panel.icons) {
      const image = options.icon?.(icon.icon)
      if (image) context.drawImage(image, ...grid.box(icon))
    }

    context.textAlign = 'left'
    context.textBaseline = 'alphabetic'
    context.shadowBlur = 0
    // A shadow's offset is in device pixels, whatever the transform.
    context.shadowOffsetX = context.shadowOffsetY = Math.max(1, Math.round(grid.ratio))
    let font: string | undefined
    for (const text of panel.texts) {
      if (text.font !== font) context.font = text.font
      font = text.font
      context.fillStyle = text.color
      context.shadowColor = text.shadowColor
      context.fillText(text.text, grid.x(text.x), grid.y(text.baseline))
    }
  } finally {
    context.restore()
  }
}
