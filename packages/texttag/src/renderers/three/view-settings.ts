import {
  type Camera,
  Matrix4,
  type RenderTarget,
  Vector2,
  type Vector4,
  WebGPUCoordinateSystem,
} from 'three'
import type { DrawSettings } from '../../batch/frame-uniforms'

/** What `WebGLRenderer` and `WebGPURenderer` have in common. */
export interface ThreeRenderer {
  getPixelRatio(): number
  getDrawingBufferSize(size: Vector2): Vector2 | null
  getRenderTarget(): RenderTarget | null
}

const canvasSize = /* @__PURE__ */ new Vector2()

export function isXrTarget(target: RenderTarget | null): boolean {
  return target !== null && 'isXRRenderTarget' in target && target.isXRRenderTarget === true
}

/**
 * A render target with the shape of the canvas is taken to be shown over the whole canvas, as a
 * composer's is. Labels then have their usual size on the screen, whatever its resolution.
 */
export function setViewport(
  settings: DrawSettings,
  renderer: ThreeRenderer,
  viewport: Vector4,
): void {
  const target = renderer.getRenderTarget()
  settings.width = viewport.width
  settings.height = viewport.height
  if (!target || isXrTarget(target)) return
  renderer.getDrawingBufferSize(canvasSize)
  const scaleX = canvasSize.x / target.width
  const scaleY = canvasSize.y / target.height
  // Each side of the target may have been rounded by up to a pixel.
  if (Math.abs(scaleX - scaleY) > scaleX / target.width + scaleY / target.height) return
  settings.width *= scaleX
  settings.height *= scaleY
}

const viewProjection = /* @__PURE__ */ new Matrix4()

/**
 * The shader takes a matrix whose depth runs from -1 to 1. A camera's may run from 0 to 1 or from
 * 1 to 0, so this converts the matrix, and has the shader convert the depth back.
 */
export function setCamera(settings: DrawSettings, camera: Camera, matrixWorld: Matrix4): void {
  const { elements } = viewProjection
    .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    .multiply(matrixWorld)
  const isFromZero = camera.reversedDepth || camera.coordinateSystem === WebGPUCoordinateSystem
  const shift = isFromZero ? 0.5 : 0
  const scale = camera.reversedDepth ? -0.5 : 1 - shift
  for (let z = 2; z < 16; z += 4) {
    elements[z] = ((elements[z] as number) - shift * (elements[z + 1] as number)) / scale
  }
  settings.viewProjection = elements
  settings.depthScale = scale
  settings.depthShift = shift
  settings.depthLog = 0
}
