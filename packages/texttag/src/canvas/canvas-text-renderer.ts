import { reject } from '@rtskit/common'
import { type Camera, checkCamera } from '../camera'
import { Projection } from '../pool/projection'
import type { Store } from '../pool/store'
import type { TextTags } from '../pool/text-tags'
import {
  checkAlive,
  checkRenderer,
  type RendererOptions,
  ratioOf,
  typeRatio,
} from '../renderer-options'
import { Fonts } from '../typeset/font'
import { FontWatch } from '../typeset/font-watch'
import { LabelPainter } from './label-painter'
import type { Context2d } from './pen'
import { Plans } from './plans'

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
  readonly #store: Store
  readonly #options: RendererOptions
  readonly #painter: LabelPainter
  readonly #label = new Projection()
  #fontWatch: FontWatch | undefined
  #plans: Plans | undefined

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
    this.#fontWatch = new FontWatch()
  }

  /** Draws the labels that a camera shows, within its viewport. */
  draw(camera: Camera): void {
    checkAlive(!this.#fontWatch)
    checkCamera(camera)
    if (this.#store.size === 0) return
    const context = this.#context
    const { canvas } = context
    const ratio = this.#options.pixelRatio ?? ratioOf(canvas, canvas.width)
    if (this.#fontWatch?.changed() || typeRatio(ratio) !== this.#plans?.fonts.ratio) {
      this.#plans = new Plans(new Fonts(typeRatio(ratio)))
    }
    context.save()
    try {
      this.#painter.begin(this.#plans.fonts.ratio)
      this.#clip(camera, ratio)
      this.#paint(this.#plans, camera, ratio)
    } finally {
      context.restore()
    }
  }

  /** Frees its measurements, and stops watching for web fonts. */
  destroy(): void {
    this.#fontWatch?.destroy()
    this.#fontWatch = this.#plans = undefined
  }

  #clip({ viewport }: Camera, ratio: number): void {
    const { canvas } = this.#context
    const left = Math.round(viewport.x * ratio)
    const top = Math.round(viewport.y * ratio)
    const right = Math.round((viewport.x + viewport.width) * ratio)
    const bottom = Math.round((viewport.y + viewport.height) * ratio)
    if (left <= 0 && top <= 0 && right >= canvas.width && bottom >= canvas.height) return
    // A path of its own, as `restore` would not bring back the host's.
    const box = new Path2D()
    box.rect(left, top, right - left, bottom - top)
    this.#context.clip(box)
  }

  #paint(plans: Plans, camera: Camera, ratio: number): void {
    const context = this.#context
    const store = this.#store
    const label = this.#label
    const painter = this.#painter
    for (let entry = store.oldest; entry; entry = entry.newer) {
      if (!label.read(entry, store, camera)) continue
      const { scale, opacity } = label
      const plan = plans.of(entry)
      const x = Math.round(label.x * ratio)
      const y = Math.round(label.y * ratio)
      if (scale === 1) painter.paint(plan, x, y, 1, opacity)
      else {
        context.setTransform(scale, 0, 0, scale, x, y)
        painter.paint(plan, 0, 0, scale, opacity)
        context.resetTransform()
      }
    }
  }
}
