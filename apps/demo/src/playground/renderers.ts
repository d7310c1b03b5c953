import { camera2d, type TextTags } from '@rtskit/texttag'
import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
import { createOverlay } from '@rtskit/texttag/overlay'
import { TextTagMesh } from '@rtskit/texttag/three'
import { WebGLTextRenderer } from '@rtskit/texttag/webgl'
import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { contextOf } from '../client/context-2d'
import { icons } from './icons'

/** In CSS pixels. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** A pool on a canvas. The world is in CSS pixels, with y down. */
export interface View {
  draw(): void
  destroy(): void
}

interface Renderer {
  readonly title: string
  /** With more labels than this, the page would stop responding. */
  readonly mostLabels?: number
  /** The parts of the sample code: the import, the start of the setup call, and the draw call. */
  readonly code: { readonly name: string; readonly open: string; readonly draw: string }
  open(canvas: HTMLCanvasElement, tags: TextTags, size: Size): View
}

export type RendererName = 'three' | 'webgl' | 'overlay' | 'canvas'

function webglOf(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })
  if (!gl) throw new Error('This browser did not provide WebGL 2. Choose the Canvas 2D renderer.')
  return gl
}

/** A page may have only a few contexts at once. */
function release(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext()
}

const drawIn2d = 'labels.draw(camera2d({ width, height }))'

/** The renderers, by the name of each one's entry in the package. */
export const renderers: Record<RendererName, Renderer> = {
  three: {
    title: 'three.js',
    code: {
      name: 'TextTagMesh',
      open: 'scene.add(new TextTagMesh(tags',
      draw: 'renderer.render(scene, camera)',
    },
    open(canvas, tags, size): View {
      const context = webglOf(canvas)
      const renderer = new WebGLRenderer({ canvas, context })
      const mesh = new TextTagMesh(tags, { icons })
      const scene = new Scene().add(mesh)
      const camera = new OrthographicCamera(0, size.width, 0, size.height, -1, 1)
      renderer.setClearAlpha(0)
      renderer.setDrawingBufferSize(size.width, size.height, devicePixelRatio)
      return {
        draw: () => renderer.render(scene, camera),
        destroy(): void {
          mesh.destroy()
          renderer.dispose()
          release(context)
        },
      }
    },
  },
  webgl: {
    title: 'WebGL 2',
    code: {
      name: 'WebGLTextRenderer',
      open: 'const labels = new WebGLTextRenderer(gl, tags',
      draw: drawIn2d,
    },
    open(canvas, tags, size): View {
      const gl = webglOf(canvas)
      const labels = new WebGLTextRenderer(gl, tags, { icons })
      return {
        draw(): void {
          gl.clear(gl.COLOR_BUFFER_BIT)
          labels.draw(camera2d(size))
        },
        destroy(): void {
          labels.destroy()
          release(gl)
        },
      }
    },
  },
  overlay: {
    title: 'Overlay, for any engine',
    code: {
      name: 'createOverlay',
      open: 'const labels = createOverlay(canvas, tags',
      draw: drawIn2d,
    },
    open(canvas, tags, size): View {
      const labels = createOverlay(canvas, tags, { icons })
      return { draw: () => labels.draw(camera2d(size)), destroy: () => labels.destroy() }
    },
  },
  canvas: {
    title: 'Canvas 2D, up to 5,000',
    mostLabels: 5000,
    code: {
      name: 'CanvasTextRenderer',
      open: 'const labels = new CanvasTextRenderer(context, tags',
      draw: drawIn2d,
    },
    open(canvas, tags, size): View {
      const context = contextOf(canvas)
      const labels = new CanvasTextRenderer(context, tags, { icons })
      return {
        draw(): void {
          context.clearRect(0, 0, canvas.width, canvas.height)
          labels.draw(camera2d(size))
        },
        destroy: () => labels.destroy(),
      }
    },
  },
}
