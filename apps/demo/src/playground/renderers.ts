import { type Camera, camera2d, type TextTags } from '@rtskit/texttag'
import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
import { createOverlay } from '@rtskit/texttag/overlay'
import { TextTagMesh } from '@rtskit/texttag/three'
import { WebGLTextRenderer } from '@rtskit/texttag/webgl'
import { MathUtils, OrthographicCamera, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { contextOf } from '../client/context-2d'
import { drawIcons } from './parts/icons'
import { perspectiveCamera } from './parts/perspective'
import { drawPixelDigits } from './parts/pixel-digits'

/** In CSS pixels. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** A pool on a canvas. The world is in CSS pixels from the middle, with y down. */
export interface View {
  readonly labels: { textScale: number }
  draw(): void
  destroy(): void
}

interface Renderer {
  readonly title: string
  /** With more labels than this, the page would stop responding. */
  readonly mostLabels?: number
  open(canvas: HTMLCanvasElement, tags: TextTags, size: Size, hasDepth: boolean): View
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

function cameraFor({ width, height }: Size, hasDepth: boolean): Camera {
  if (hasDepth) return perspectiveCamera(width, height)
  return camera2d({ width, height, x: -width / 2, y: -height / 2 })
}

/** It sees what {@link cameraFor} sees. */
function threeCameraFor(
  { width, height }: Size,
  hasDepth: boolean,
): OrthographicCamera | PerspectiveCamera {
  if (!hasDepth)
    return new OrthographicCamera(-width / 2, width / 2, -height / 2, height / 2, -1, 1)
  const fieldOfView = MathUtils.radToDeg(2 * Math.atan(height / 1000))
  return new PerspectiveCamera(fieldOfView, width / height).rotateX(Math.PI)
}

const pictures = { icons: drawIcons(), fonts: { pixelDigits: drawPixelDigits() } }

/** The renderers, by the name of each one's entry in the package. */
export const renderers: Record<RendererName, Renderer> = {
  three: {
    title: 'three.js',
    open(canvas, tags, size, hasDepth): View {
      const context = webglOf(canvas)
      const renderer = new WebGLRenderer({ canvas, context })
      const labels = new TextTagMesh(tags, pictures)
      const scene = new Scene().add(labels)
      const camera = threeCameraFor(size, hasDepth)
      renderer.setClearAlpha(0)
      renderer.setDrawingBufferSize(size.width, size.height, devicePixelRatio)
      return {
        labels,
        draw: () => renderer.render(scene, camera),
        destroy(): void {
          labels.destroy()
          renderer.dispose()
          release(context)
        },
      }
    },
  },
  webgl: {
    title: 'WebGL 2',
    open(canvas, tags, size, hasDepth): View {
      const gl = webglOf(canvas)
      const labels = new WebGLTextRenderer(gl, tags, pictures)
      return {
        labels,
        draw(): void {
          gl.clear(gl.COLOR_BUFFER_BIT)
          labels.draw(cameraFor(size, hasDepth))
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
    open(canvas, tags, size, hasDepth): View {
      const labels = createOverlay(canvas, tags, pictures)
      return {
        labels,
        draw: () => labels.draw(cameraFor(size, hasDepth)),
        destroy: () => labels.destroy(),
      }
    },
  },
  canvas: {
    title: 'Canvas 2D, up to 5,000',
    mostLabels: 5000,
    open(canvas, tags, size, hasDepth): View {
      const context = contextOf(canvas)
      const labels = new CanvasTextRenderer(context, tags, pictures)
      return {
        labels,
        draw(): void {
          context.clearRect(0, 0, canvas.width, canvas.height)
          labels.draw(cameraFor(size, hasDepth))
        },
        destroy: () => labels.destroy(),
      }
    },
  },
}
