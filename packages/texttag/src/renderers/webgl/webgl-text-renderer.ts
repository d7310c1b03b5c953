import { checkOneOf, checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'
import { Batch } from '../../batch/batch'
import { DrawSettings } from '../../batch/frame-uniforms'
import { type Camera, checkCamera } from '../../pool/camera'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkAlive, checkRenderer, checkTextScale } from '../options'
import { pixelRatioOf, toDevicePixels } from '../viewport'
import { saveState } from './host-state'
import { WebGLResources } from './resources'

/** How to draw in a WebGL context. */
export interface WebGLTextOptions extends AtlasOptions {
  /**
   * Who is responsible for the context's state.
   *
   * - `'restore'`, the default, restores all that a draw changes. To read the blend settings the
   *   browser must ask its GPU process, which can take longer than all the rest of the draw.
   * - `'leave'` is for a host that sets its own program, vertex array, array buffer, texture units
   *   0 to 2, viewport, blending, culling, and depth and stencil tests before it draws.
   * - `'own'` is for a context in which only label renderers draw.
   */
  readonly state?: 'restore' | 'leave' | 'own'
}

const ownOptionKeys: KnownKeys<Omit<WebGLTextOptions, keyof AtlasOptions>> = { state: 'string' }

function checkContext(gl: WebGL2RenderingContext): void {
  if (typeof gl?.createVertexArray === 'function') return
  if (typeof gl?.drawElements !== 'function') reject('gl', 'a WebGL 2 context', gl)
  throw new TypeError(
    "gl must be a WebGL 2 context, but it is WebGL 1. Use getContext('webgl2'), or createOverlay",
  )
}

/**
 * Draws a pool's labels in a WebGL 2 context, in one draw call, over what is there. While the
 * context is lost it draws nothing, and afterwards it draws again.
 *
 * @example
 * ```ts no-run
 * import { TextTags } from '@rtskit/texttag'
 * import { WebGLTextRenderer } from '@rtskit/texttag/webgl'
 *
 * declare const gl: WebGL2RenderingContext, viewProjection: Float32Array
 * const tags = new TextTags()
 * const labels = new WebGLTextRenderer(gl, tags)
 * labels.draw({ viewProjection, viewport: { x: 0, y: 0, width: 1280, height: 720 } })
 * ```
 */
export class WebGLTextRenderer {
  readonly #gl: WebGL2RenderingContext
  readonly #state: WebGLTextOptions['state']
  readonly #options: WebGLTextOptions
  readonly #settings = new DrawSettings()
  #batch: Batch | undefined
  #resources: WebGLResources | undefined
  readonly #onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault()
    this.#resources = undefined
  }

  /** The labels follow the pool from now until `destroy`. */
  constructor(gl: WebGL2RenderingContext, tags: TextTags, options: WebGLTextOptions = {}) {
    checkContext(gl)
    checkRenderer(tags, options)
    checkSpelling(options, ownOptionKeys, 'options')
    this.#state = options.state ?? 'restore'
    checkOneOf(this.#state, ['restore', 'leave', 'own'], 'state')
    this.#batch = new Batch(tags.store, options)
    this.#gl = gl
    this.#options = options
    this.textScale = options.textScale ?? 1
    gl.canvas.addEventListener('webglcontextlost', this.#onLost)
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

  /** Draws into the bound framebuffer, which must have the size of the canvas. */
  draw(camera: Camera): void {
    const batch = this.#batch as Batch
    checkAlive(!batch)
    checkCamera(camera)
    const gl = this.#gl
    if (gl.isContextLost()) return
    const pixelRatio = this.#options.pixelRatio ?? pixelRatioOf(gl.canvas, gl.drawingBufferWidth)
    const { x, y, width, height } = toDevicePixels(camera.viewport, pixelRatio)
    batch.update(pixelRatio, this.textScale)
    if (batch.quads.head === batch.quads.tail || width * height === 0) return
    const settings = this.#settings
    settings.viewProjection = camera.viewProjection
    settings.width = width
    settings.height = height
    settings.pixelRatio = pixelRatio
    batch.prepareDraw(settings)

    const { depthTest = false } = this.#options
    const shared = this.#state !== 'own'
    const restore =
      this.#state === 'restore' ? saveState(gl, batch.textures.length, depthTest) : undefined
    if (!this.#resources) this.#resources = new WebGLResources(gl, batch, depthTest)
    else if (shared || !this.#resources.wasBoundLast) this.#resources.bind()
    gl.viewport(x, gl.drawingBufferHeight - y - height, width, height)
    this.#resources.draw(shared)
    restore?.()
  }

  /** Stops following the pool, and frees everything on the GPU. */
  destroy(): void {
    this.#gl.canvas.removeEventListener('webglcontextlost', this.#onLost)
    this.#resources?.destroy()
    this.#batch?.destroy()
    this.#resources = this.#batch = undefined
  }
}
