import {
  type DestroyOptions,
  Matrix,
  RenderContainer,
  type Renderer,
  State,
  type WebGLRenderer,
} from 'pixi.js'
import { Batch } from '../../batch/batch'
import { DrawSettings } from '../../batch/frame-uniforms'
import { indicesPerQuad } from '../../batch/vertex-layout'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkRenderer } from '../options'
import { PixiResources } from './resources'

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
  #resources: PixiResources | undefined
  readonly #pixelRatio: number | undefined
  readonly #state = State.for2d()
  readonly #toClip = new Matrix()
  readonly #settings = new DrawSettings()

  /** The labels follow the pool from now until `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    checkRenderer(tags, options)
    const batch = new Batch(tags.store, options)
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
    const settings = this.#settings
    settings.pixelRatio = this.#pixelRatio ?? renderTarget.resolution
    batch.update(settings.pixelRatio)
    const { head, tail } = batch.quads
    if (head === tail) return

    const { projectionMatrix, worldTransformMatrix, worldColor, offset } =
      renderer.globalUniforms.globalUniformData
    const { a, b, c, d, tx, ty } = this.#toClip
      .appendFrom(this.groupTransform, worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix)
    const up = projectionMatrix.d > 0 ? -1 : 1
    settings.outputScaleY = up
    // biome-ignore format: each line is one column
    settings.viewProjection = [
      a, b * up, 0, 0,
      c, d * up, 0, 0,
      0, 0, 0, 0,
      tx, ty * up, 0, 1,
    ]
    settings.width = viewport.width
    settings.height = viewport.height
    settings.alpha = (this.groupAlpha * (worldColor >>> 24)) / 255
    batch.prepareDraw(settings)

    this.#resources ??= new PixiResources(batch)
    this.#resources.upload()
    this.#state.blendMode = this.groupBlendMode
    encoder.draw({
      geometry: this.#resources.geometry,
      shader: this.#resources.shader,
      state: this.#state,
      start: head * indicesPerQuad,
      size: (tail - head) * indicesPerQuad,
    })
  }

  /**
   * Removes the layer from its stage, stops following the pool, and frees everything on the GPU.
   */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return
    this.#batch?.destroy()
    this.#resources?.destroy()
    this.#batch = this.#resources = undefined
    super.destroy(options)
  }
}
