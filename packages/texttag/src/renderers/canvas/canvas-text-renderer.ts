import { reject } from '@rtskit/common/checks'
import { Fonts, glyphPixelRatio } from '../../glyphs/font'
import { FontWatcher } from '../../glyphs/font-watcher'
import { type Camera, checkCamera } from '../../pool/camera'
import type { LabelStore } from '../../pool/label-store'
import { Projection } from '../../pool/projection'
import type { TextTags } from '../../pool/text-tags'
import { checkAlive, checkRenderer, type RendererOptions } from '../options'
import { pixelRatioOf, toDevicePixels } from '../viewport'
import type { Context2d } from './context-state'
import { LabelPainter } from './label-painter'
import { PreparedLabels } from './prepared-labels'

/**
 * Draws a pool's labels on a 2D canvas, over what is there. It ignores the context's transform,
 * and leaves its state as it was.
 *
 * @example
 * ```ts
 * const labels = new CanvasTextRenderer(context, tags)
 * labels.draw(camera2d({ width: 1280, height: 720 }))
 * ```
 */
export class CanvasTextRenderer {
  readonly #context: Context2d
  readonly #store: LabelStore
  readonly #options: RendererOptions
  readonly #painter: LabelPainter
  readonly #projection = new Projection()
  #fontWatcher: FontWatcher | undefined
  #preparedLabels: PreparedLabels | undefined

  /** It reads the pool at each `draw`. */
  constructor(
    context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
    tags: TextTags,
    options: RendererOptions = {},
  ) {
    if (typeof context?.fillText !== 'function') reject('context', 'a 2D context', context)
    checkRenderer(tags, options)
    this.#context = context
    this.#store = tags.store
    this.#options = options
    this.#painter = new LabelPainter(context, options)
    this.#fontWatcher = new FontWatcher()
  }

  /** Draws the labels that a camera shows, within its viewport. */
  draw(camera: Camera): void {
    checkAlive(!this.#fontWatcher)
    checkCamera(camera)
    if (this.#store.size === 0) return
    const context = this.#context
    const { canvas } = context
    const ratio = this.#options.pixelRatio ?? pixelRatioOf(canvas, canvas.width)
    if (
      this.#fontWatcher?.changed() ||
      glyphPixelRatio(ratio) !== this.#preparedLabels?.fonts.ratio
    ) {
      this.#preparedLabels = new PreparedLabels(new Fonts(glyphPixelRatio(ratio)))
    }
    context.save()
    try {
      this.#painter.begin(this.#preparedLabels.fonts.ratio)
      this.#clip(camera, ratio)
      this.#paint(this.#preparedLabels, camera, ratio)
    } finally {
      context.restore()
    }
  }

  /** Frees its measurements, and stops watching for web fonts. */
  destroy(): void {
    this.#fontWatcher?.destroy()
    this.#fontWatcher = this.#preparedLabels = undefined
  }

  #clip({ viewport }: Camera, ratio: number): void {
    const { canvas } = this.#context
    const { x, y, width, height } = toDevicePixels(viewport, ratio)
    if (x <= 0 && y <= 0 && x + width >= canvas.width && y + height >= canvas.height) return
    // It uses a separate path, because `restore` does not bring back the host's current path.
    const box = new Path2D()
    box.rect(x, y, width, height)
    this.#context.clip(box)
  }

  #paint(preparedLabels: PreparedLabels, camera: Camera, ratio: number): void {
    const context = this.#context
    const store = this.#store
    const projection = this.#projection
    const painter = this.#painter
    for (let label = store.oldest; label; label = label.newer) {
      if (!projection.read(label, store, camera)) continue
      const { scale, opacity } = projection
      const prepared = preparedLabels.of(label)
      const x = Math.round(projection.x * ratio)
      const y = Math.round(projection.y * ratio)
      if (scale === 1) painter.paint(prepared, x, y, 1, opacity)
      else {
        context.setTransform(scale, 0, 0, scale, x, y)
        painter.paint(prepared, 0, 0, scale, opacity)
        context.resetTransform()
      }
    }
  }
}
