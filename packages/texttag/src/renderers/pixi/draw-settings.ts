import { type Container, Matrix, type Renderer } from 'pixi.js'
import type { DrawSettings } from '../../batch/frame-uniforms'
import { viewProjection2d } from '../viewport'
import { cachedAncestorOf } from './label-bounds'

/** In pixels. No texture is larger, so a cached layer loses no label at the edge of the view. */
const cachedViewSize = 16_384

const toView = /* @__PURE__ */ new Matrix()

/**
 * Places labels in the whole view, and then maps that onto the current target. A filter or a mask
 * draws only a part of the view, and a label whose anchor is outside that part must still show.
 */
export function setView(settings: DrawSettings, renderer: Renderer, layer: Container): void {
  const { renderTarget, rootRenderTarget, rootViewPort } = renderer.renderTarget
  const { projectionMatrix, worldTransformMatrix, offset } =
    renderer.globalUniforms.globalUniformData
  const isCached = cachedAncestorOf(layer) !== null
  const width = isCached ? cachedViewSize : rootViewPort.width / rootRenderTarget.resolution
  const height = isCached ? cachedViewSize : rootViewPort.height / rootRenderTarget.resolution
  toView.appendFrom(layer.groupTransform, worldTransformMatrix)
  settings.viewProjection = viewProjection2d(toView, width, height)
  settings.width = width * renderTarget.resolution
  settings.height = height * renderTarget.resolution
  const { a, d, tx, ty } = projectionMatrix
  settings.outputScaleX = (a * width) / 2
  settings.outputScaleY = (-d * height) / 2
  settings.outputShiftX = a * (width / 2 - offset.x) + tx
  settings.outputShiftY = d * (height / 2 - offset.y) + ty
}

/** Multiplies the layer's tint and opacity by those of its render group. */
export function setColor(settings: DrawSettings, renderer: Renderer, layer: Container): void {
  // PixiJS packs these with red in the lowest byte.
  const { worldColor } = renderer.globalUniforms.globalUniformData
  const { groupColor, groupAlpha } = layer
  settings.tint = 0
  for (let shift = 0; shift < 24; shift += 8) {
    const channel = (((worldColor >> shift) & 255) * ((groupColor >> shift) & 255)) / 255
    settings.tint = (settings.tint << 8) | Math.round(channel)
  }
  settings.alpha = (groupAlpha * (worldColor >>> 24)) / 255
}
