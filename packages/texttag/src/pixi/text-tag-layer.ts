import {
  type DestroyOptions,
  Matrix,
  RenderContainer,
  type Renderer,
  State,
  type WebGLRenderer,
} from 'pixi.js'
import { Batch, type Surface } from '../gpu/batch'
import { quadIndices } from '../gpu/quads'
import type { TextTags } from '../pool/text-tags'
import type { AtlasOptions } from '../renderer-options'
import { Resources } from './resources'

/**
 * A pool's labels in a PixiJS stage, in one draw call. Positions are in the parent's coordinates;
 * the text stays upright and keeps its size. It needs PixiJS's default renderer, WebGL 2.
 *
 * @example
 * ```ts
 * world.addChild(new TextTagLayer(tags))
 * ```
 */
export class TextTagLayer extends RenderContainer {
  #batch: Batch | undefined
  #resources: Resources | undefined
  readonly #pixelRatio: number | undefined
  readonly #state = State.for2d()
  readonly #toClip = new Matrix()
  readonly #surface: Surface = { width: 1, height: 1, ratio: 1, flipped: false, alpha: 1 }

  /** The labels follow the pool from now until `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    const batch = new Batch(tags, options)
    super({ label: 'TextTagLayer' })
    this.#batch = batch
    this.#pixelRatio = options.pixelRatio
    this.eventMode = 'none'
  }

  /** @internal */
  override render(renderer: Renderer): void {
    const batch = this.#batch
    if (!batch) return
    const { context, encoder } = renderer as WebGLRenderer
    if (context?.webGLVersion !== 2) {
      throw new Error('TextTagLayer needs the WebGL 2 renderer; with any other, use createOverlay')
    }
    const { renderTarget, viewport } = renderer.renderTarget
    const surface = this.#surface
    surface.ratio = this.#pixelRatio ?? renderTarget.resolution
    batch.update(surface.ratio)
    const { head, tail } = batch.quads
    if (head === tail) return

    const { projectionMatrix, worldTransformMatrix, worldColor, offset } =
      renderer.globalUniforms.globalUniformData
    const { a, b, c, d, tx, ty } = this.#toClip
      .appendFrom(this.groupTransform, worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix)
    surface.flipped = projectionMatrix.d > 0
    const up = surface.flipped ? -1 : 1
    const { frame } = batch
    frame[0] = a
    frame[1] = b * up
    frame[4] = c
    frame[5] = d * up
    frame[12] = tx
    frame[13] = ty * up
    frame[15] = 1
    surface.width = viewport.width
    surface.height = viewport.height
    surface.alpha = (this.groupAlpha * (worldColor >>> 24)) / 255
    batch.prepare(surface)

    this.#resources ??= new Resources(batch)
    this.#resources.upload()
    this.#state.blendMode = this.groupBlendMode
    encoder.draw({
      geometry: this.#resources.geometry,
      shader: this.#resources.shader,
      state: this.#state,
      start: head * quadIndices,
      size: (tail - head) * quadIndices,
    })
  }

  /** Leaves the stage and the pool, and frees everything on the GPU. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return
    this.#batch?.destroy()
    this.#resources?.destroy()
    this.#batch = this.#resources = undefined
    super.destroy(options)
  }
}
