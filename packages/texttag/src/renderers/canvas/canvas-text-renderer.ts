import { reject } from '@rtskit/common/checks'
import { Fonts } from '../../glyphs/fonts/fonts'
import { type Camera, checkCamera } from '../../pool/camera'
import type { LabelStore } from '../../pool/label-store'
import { Projection } from '../../pool/projection'
import type { TextTags } from '../../pool/text-tags'
import { checkAlive, checkRenderer, checkTextScale, type RendererOptions } from '../options'
import { pixelRatioOf, toDevicePixels } from '../viewport'
import { LabelPictures } from './label-pictures'
import { PictureDrawer } from './picture-drawer'

/**
 * Draws a pool's labels on a 2D canvas, over what is there. It ignores the context's transform,
 * and leaves its state as it was.
 *
 * @example
 * ```ts no-run
 * import { camera2d, TextTags } from '@rtskit/texttag'
 * import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
 *
 * declare const context: CanvasRenderingContext2D
 * const tags = new TextTags()
 * const labels = new CanvasTextRenderer(context, tags)
 * labels.draw(camera2d({ width: 1280, height: 720 }))
 * ```
 */
export class CanvasTextRenderer {
  readonly #context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D
  readonly #store: LabelStore
  readonly #options: RendererOptions
  readonly #drawer: PictureDrawer
  readonly #projection = new Projection()
  #fonts: Fonts | undefined
  #pictures: LabelPictures | undefined
  #textScale: number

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
    this.#drawer = new PictureDrawer(context)
    this.#fonts = new Fonts(options)
    this.#textScale = options.textScale ?? 1
  }

  /** Multiplies the size of every label, from 0.1 to 8. */
  get textScale(): number {
    return this.#textScale
  }

  /** It applies at the next draw. */
  set textScale(textScale: number) {
    checkTextScale(textScale)
    this.#textScale = textScale
  }

  /** Draws the labels that a camera shows, within its viewport. */
  draw(camera: Camera): void {
    const fonts = this.#fonts as Fonts
    checkAlive(!fonts)
    checkCamera(camera)
    if (this.#store.size === 0) {
      this.#pictures?.clearSlots()
      return
    }
    const context = this.#context
    const { canvas } = context
    const ratio = this.#options.pixelRatio ?? pixelRatioOf(canvas, canvas.width)
    if (fonts.refresh(ratio * this.#textScale) || !this.#pictures) {
      this.#pictures = new LabelPictures(fonts, this.#options)
    }
    context.save()
    try {
      this.#drawer.begin()
      this.#clip(camera, ratio)
      this.#drawLabels(this.#pictures, camera, ratio)
    } finally {
      context.restore()
    }
  }

  /** Frees its pictures, and stops watching for web fonts. */
  destroy(): void {
    this.#fonts?.destroy()
    this.#fonts = this.#pictures = undefined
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

  #drawLabels(pictures: LabelPictures, camera: Camera, ratio: number): void {
    const store = this.#store
    const projection = this.#projection
    for (let label = store.oldest; label; label = label.newer) {
      if (!projection.read(label, store, camera, this.#textScale)) continue
      this.#drawer.draw(pictures.of(label), projection, ratio, label.style.resolved.color[3] / 255)
    }
  }
}
