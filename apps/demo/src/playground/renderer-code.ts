import type { RendererName } from './renderers'

/** `options` is the text that follows `tags` in the call that makes the renderer. */
type RendererCode = (options: string, hasDepth: boolean) => { setup: string; draw: string[] }

function cameraCode(hasDepth: boolean): string {
  if (hasDepth) return 'const camera = perspectiveCamera(width, height)'
  return `import { camera2d } from '@rtskit/texttag'
const camera = camera2d({ width, height, x: -width / 2, y: -height / 2 })`
}

function threeCameraCode(hasDepth: boolean): string {
  if (!hasDepth) {
    return `import { OrthographicCamera } from 'three'
const camera = new OrthographicCamera(-width / 2, width / 2, -height / 2, height / 2, -1, 1)`
  }
  return `import { MathUtils, PerspectiveCamera } from 'three'
const fieldOfView = MathUtils.radToDeg(2 * Math.atan(height / 1000))
const camera = new PerspectiveCamera(fieldOfView, width / height).rotateX(Math.PI)`
}

/** How the copied program sets up each renderer, and draws a frame with it. */
export const rendererCode: Record<RendererName, RendererCode> = {
  three: (options, hasDepth) => ({
    setup: `import { TextTagMesh } from '@rtskit/texttag/three'
import { Scene, WebGLRenderer } from 'three'
const renderer = new WebGLRenderer({ canvas, alpha: true })
renderer.setDrawingBufferSize(width, height, devicePixelRatio)
const scene = new Scene().add(new TextTagMesh(tags${options}))
${threeCameraCode(hasDepth)}`,
    draw: ['renderer.render(scene, camera)'],
  }),
  webgl: (options, hasDepth) => ({
    setup: `import { WebGLTextRenderer } from '@rtskit/texttag/webgl'
const gl = canvas.getContext('webgl2', { antialias: false }) as WebGL2RenderingContext
const labels = new WebGLTextRenderer(gl, tags${options})
${cameraCode(hasDepth)}`,
    draw: ['gl.clear(gl.COLOR_BUFFER_BIT)', 'labels.draw(camera)'],
  }),
  overlay: (options, hasDepth) => ({
    setup: `import { createOverlay } from '@rtskit/texttag/overlay'
const labels = createOverlay(canvas, tags${options})
${cameraCode(hasDepth)}`,
    draw: ['labels.draw(camera)'],
  }),
  canvas: (options, hasDepth) => ({
    setup: `import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
const context = canvas.getContext('2d') as CanvasRenderingContext2D
const labels = new CanvasTextRenderer(context, tags${options})
${cameraCode(hasDepth)}`,
    draw: ['context.clearRect(0, 0, canvas.width, canvas.height)', 'labels.draw(camera)'],
  }),
}
