import type { TextTags } from '../pool/text-tags'
import { CanvasTextRenderer } from './canvas/canvas-text-renderer'
import { type WebGLTextOptions, WebGLTextRenderer } from './webgl/webgl-text-renderer'

export type OwnRenderer = WebGLTextRenderer | CanvasTextRenderer

/** A transparent canvas that holds only labels. It uses Canvas 2D where WebGL 2 is missing. */
export class OwnCanvas {
  readonly element: HTMLCanvasElement
  readonly #gl: WebGL2RenderingContext | null
  readonly #context: CanvasRenderingContext2D | null

  constructor(document: Document) {
    this.element = document.createElement('canvas')
    this.#gl = this.element.getContext('webgl2', { antialias: false, depth: false })
    this.#context = this.#gl ? null : this.element.getContext('2d')
  }

  get backend(): 'webgl' | 'canvas' {
    return this.#gl ? 'webgl' : 'canvas'
  }

  /** The renderer keeps `options`, and reads the pixel ratio from it at each draw. */
  createRenderer(tags: TextTags, options: WebGLTextOptions): OwnRenderer {
    return this.#gl
      ? new WebGLTextRenderer(this.#gl, tags, options)
      : new CanvasTextRenderer(this.#context as CanvasRenderingContext2D, tags, options)
  }

  clear(): void {
    this.#gl?.clear(this.#gl.COLOR_BUFFER_BIT)
    this.#context?.clearRect(0, 0, this.element.width, this.element.height)
  }

  destroy(): void {
    this.element.remove()
    // A page may have only a few contexts, and this one would last until garbage collection.
    this.#gl?.getExtension('WEBGL_lose_context')?.loseContext()
    this.element.width = this.element.height = 0
  }
}
