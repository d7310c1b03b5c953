import {
  type Bounds,
  type DestroyOptions,
  RenderContainer,
  type Renderer,
  RendererType,
  State,
  type WebGLRenderer,
} from 'pixi.js'
import { Batch } from '../../batch/batch'
import { DrawSettings } from '../../batch/frame-uniforms'
import { indicesPerQuad } from '../../batch/vertex-layout'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkRenderer, checkTextScale } from '../options'
import { setColor, setView } from './draw-settings'
import { addLabelBounds } from './label-bounds'
import { PixiResources } from './resources'
import { checkKind } from './support'

/**
 * A pool's labels in a PixiJS stage, in one draw call, with WebGL 2 or WebGPU. Positions are in the
 * parent's coordinates; the text stays upright and keeps its size.
 *
 * @example
 * ```ts no-run
 * import { TextTags } from '@rtskit/texttag'
 * import { TextTagLayer } from '@rtskit/texttag/pixi'
 * import { Container } from 'pixi.js'
 *
 * const world = new Container()
 * const tags = new TextTags()
 * world.addChild(new TextTagLayer(tags))
 * ```
 */
export class TextTagLayer extends RenderContainer {
  #batch: Batch | undefined
  #resources: PixiResources | undefined
  readonly #tags: TextTags
  readonly #pixelRatio: number | undefined
  readonly #state = State.for2d()
  readonly #settings = new DrawSettings()

  /** The labels follow the pool from now until `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    checkRenderer(tags, options)
    const batch = new Batch(tags.store, options)
    super({ label: 'TextTagLayer' })
    this.#batch = batch
    this.#tags = tags
    this.#pixelRatio = options.pixelRatio
    this.textScale = options.textScale ?? 1
    this.eventMode = 'none'
    // A flat world has no depth. This one is inside the clip space of both WebGL and WebGPU.
    this.#settings.depthShift = 0.5
    // A container reuses its bounds while its children's counters stay the same. Labels move
    // without telling PixiJS, so this counter is different each time that it is read.
    let tick = 0
    Object.defineProperty(this, '_didViewChangeTick', { get: () => ++tick, set: () => {} })
  }

  /** Multiplies the size of every label. It can change at any time. */
  get textScale(): number {
    return this.#settings.textScale
  }

  /** It throws unless the scale is from 0.1 to 8. */
  set textScale(scale: number) {
    checkTextScale(scale)
    this.#settings.textScale = scale
  }

  /** A box around all the labels as they are now. Reading it visits every label. */
  override get bounds(): Bounds {
    const bounds = this._bounds.clear()
    const batch = this.#batch
    if (!batch) return bounds
    batch.update(this.#settings.pixelRatio, this.textScale)
    addLabelBounds(bounds, this, this.#tags.store, batch, this.textScale)
    return bounds
  }

  /** @internal */
  override render(renderer: Renderer): void {
    const batch = this.#batch
    if (!batch) return
    checkKind(renderer)
    const settings = this.#settings
    settings.pixelRatio = this.#pixelRatio ?? renderer.renderTarget.renderTarget.resolution
    batch.update(settings.pixelRatio, settings.textScale)
    const { head, tail } = batch.quads
    if (head === tail) return
    setView(settings, renderer, this)
    setColor(settings, renderer, this)
    batch.prepareDraw(settings)

    this.#resources ??= new PixiResources(batch, renderer.type === RendererType.WEBGPU)
    this.#resources.upload()
    this.#state.blendMode = this.groupBlendMode
    const { encoder } = renderer as WebGLRenderer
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
