import { checkOneOf, checkSpelling, type KnownKeys, reject } from '@rtskit/common'
import { type Camera, checkCamera } from '../camera'
import { Batch, type Surface } from '../gpu/batch'
import type { TextTags } from '../pool/text-tags'
import { type AtlasOptions, checkAlive, ratioOf } from '../renderer-options'
import { saveState } from './host-state'
import { Pipeline } from './pipeline'

/** How to draw in a WebGL context. */
export interface WebGLTextOptions extends AtlasOptions {
  /**
   * Who looks after the context's state.
   *
   * - `'restore'`, the default, puts back all that a draw changes. To read the blend settings the
   *   browser must ask its GPU process, which can take longer than all the rest of the draw.
   * - `'leave'` is for a host that sets its own program, vertex array, array buffer, texture units
   *   0 to 2, viewport, blending, depth and stencil tests and culling before it draws.
   * - `'own'` is for a context in which nothing else draws.
   */
  readonly state?: 'restore' | 'leave' | 'own'
}

const ownOptionKeys: KnownKeys<Omit<WebGLTextOptions, keyof AtlasOptions>> = { state: 'string' }

/**
 * Draws a pool's labels in a WebGL 2 context, in one draw call, over what is there. While the
 * context is lost it draws nothing, and afterwards it carries on.
 *
 * @example
 * ```ts
 * const labels = new WebGLTextRenderer(gl, tags)
 * labels.draw({ viewProjection, viewport: { x: 0, y: 0, width: 1280, height: 720 } })
 * ```
 */
export class WebGLTextRenderer {
  readonly #gl: WebGL2RenderingContext
  readonly #state: WebGLTextOptions['state']
  readonly #options: WebGLTextOptions
  readonly #surface: Surface = { width: 1, height: 1, ratio: 1, flipped: false, alpha: 1 }
  #batch: Batch | undefined
  #pipeline: Pipeline | undefined
  readonly #onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault()
    this.#pipeline = undefined
  }

  /** The labels follow the pool from now until `destroy`. */
  constructor(gl: WebGL2RenderingContext, tags: TextTags, options: WebGLTextOptions = {}) {
    if (typeof gl?.createVertexArray !== 'function') reject('gl', 'a WebGL 2 context', gl)
    checkSpelling(options, ownOptionKeys, 'options')
    this.#state = options?.state ?? 'restore'
    checkOneOf(this.#state, ['restore', 'leave', 'own'], 'state')
    this.#batch = new Batch(tags, options)
    this.#gl = gl
    this.#options = options
    gl.canvas.addEventListener('webglcontextlost', this.#onLost)
  }

  /** Draws into the bound framebuffer, which is taken to be the size of the canvas. */
  draw(camera: Camera): void {
    const batch = this.#batch as Batch
    checkAlive(!batch)
    checkCamera(camera)
    const gl = this.#gl
    if (gl.isContextLost()) return
    const { viewport, viewProjection } = camera
    const surface = this.#surface
    const ratio = this.#options.pixelRatio ?? ratioOf(gl.canvas, gl.drawingBufferWidth)
    const left = Math.round(viewport.x * ratio)
    const bottom = Math.round((viewport.y + viewport.height) * ratio)
    surface.width = Math.round((viewport.x + viewport.width) * ratio) - left
    surface.height = bottom - Math.round(viewport.y * ratio)
    surface.ratio = ratio
    batch.update(ratio)
    if (batch.quads.head === batch.quads.tail || surface.width * surface.height === 0) return
    for (let i = 0; i < 16; i++) batch.frame[i] = viewProjection[i] as number
    batch.prepare(surface)

    const shared = this.#state !== 'own'
    const restore = this.#state === 'restore' ? saveState(gl, batch.sheets.length) : undefined
    if (!this.#pipeline) this.#pipeline = new Pipeline(gl, batch)
    else if (shared) this.#pipeline.bind()
    gl.viewport(left, gl.drawingBufferHeight - bottom, surface.width, surface.height)
    this.#pipeline.draw(shared)
    restore?.()
  }

  /** Leaves the pool, and frees everything on the GPU. */
  destroy(): void {
    this.#gl.canvas.removeEventListener('webglcontextlost', this.#onLost)
    this.#pipeline?.destroy()
    this.#batch?.destroy()
    this.#pipeline = this.#batch = undefined
  }
}
