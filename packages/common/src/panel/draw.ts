import { checkRecord, checkSpelling, type KnownKeys } from '../checks'
import { PixelGrid } from './pixel-grid'
import type { Panel, PanelBox, PanelContext } from './types'

/** How to paint a {@link Panel}. */
export interface DrawOptions {
  /** The picture for an icon's name, which is stretched to its square. Default: none is drawn. */
  readonly icon?: (name: string) => CanvasImageSource | null | undefined
}

const optionKeys: KnownKeys<DrawOptions> = { icon: 'function' }

function drawBox(context: PanelContext, grid: PixelGrid, box: PanelBox): void {
  const [x, y, width, height] = grid.box(box)
  const border = box.borderWidth > 0 ? grid.length(box.borderWidth) : 0
  const outline = (inset: number): void => {
    const radius = Math.max(0, box.radius - inset)
    context.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius)
  }
  // The fill reaches the middle of the border, so that no gap shows at a corner.
  context.beginPath()
  outline(border / 2)
  context.fillStyle = box.color
  context.fill()
  if (border === 0) return
  // The border is a filled ring, because a stroke of one pixel would have blurred corners.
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
 * ```ts no-run
 * import { drawPanel, type Panel } from '@rtskit/leaderboard/hud'
 *
 * declare const context: CanvasRenderingContext2D
 * declare const panel: Panel
 * declare const images: Record<string, ImageBitmap>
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
