import { type Bounds, type Container, Matrix } from 'pixi.js'
import type { Batch } from '../../batch/batch'
import type { LabelStore } from '../../pool/label-store'
import { AnchorPlace } from '../../pool/moving-anchor'
import { Projection } from '../../pool/projection'
import { viewProjection2d } from '../viewport'

/** The side, in CSS pixels, of a viewport so large that no label is culled at its edges. */
const endless = 2 ** 32

/** The nearest container, from this one upward, whose picture is kept in a texture. */
export function cachedAncestorOf(container: Container | null): Container | null {
  let ancestor = container
  while (ancestor && !ancestor.isCachedAsTexture) ancestor = ancestor.parent
  return ancestor
}

/** From a layer to the pixels that its text is upright in: the screen's, or a cached texture's. */
function transformToPixels(layer: Container): Matrix {
  const transform = new Matrix()
  const end = cachedAncestorOf(layer)
  for (let at: Container | null = layer; at && at !== end; at = at.parent) {
    at.updateLocalTransform()
    transform.prepend(at.localTransform)
  }
  return transform
}

/** Adds every label's text and anchor to `bounds`, in the layer's coordinates. */
export function addLabelBounds(
  bounds: Bounds,
  layer: Container,
  store: LabelStore,
  batch: Batch,
  textScale: number,
): void {
  const toPixels = transformToPixels(layer)
  const fromPixels = toPixels.clone().invert()
  const corner = -endless / 2
  const camera = {
    viewProjection: viewProjection2d(toPixels.translate(-corner, -corner), endless, endless),
    viewport: { x: corner, y: corner, width: endless, height: endless },
  }
  const projection = new Projection()
  const place = new AnchorPlace()
  for (let label = store.newest; label; label = label.older) {
    if (!projection.read(label, store, camera, textScale)) continue
    const { x, y, scale, scaleX, scaleY } = projection
    const stretch = Math.abs(scale) * Math.max(Math.abs(scaleX), Math.abs(scaleY))
    // One more pixel allows for rounding to whole pixels.
    const reach = batch.reachOf(label.slot) * stretch * textScale + 1
    bounds.addFrame(x - reach, y - reach, x + reach, y + reach, fromPixels)
    // A texture made from these bounds is the whole view, and a label needs its anchor in view.
    label.moving?.read(place, store.anchorTime)
    const anchor = label.moving ? place : label
    bounds.addFrame(anchor.x - 1, anchor.y - 1, anchor.x + 1, anchor.y + 1, Matrix.IDENTITY)
  }
}
