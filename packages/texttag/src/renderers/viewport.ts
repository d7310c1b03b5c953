import type { Viewport } from '../pool/camera'

/** A canvas's device pixels for each CSS pixel, or 1 if the canvas is not laid out in a page. */
export function pixelRatioOf(canvas: HTMLCanvasElement | OffscreenCanvas, pixels: number): number {
  const { clientWidth } = canvas as HTMLCanvasElement
  return clientWidth > 0 ? pixels / clientWidth : 1
}

/**
 * A viewport in whole device pixels. Each edge is rounded, so neighbouring viewports leave no gap.
 */
export function toDevicePixels(viewport: Viewport, pixelRatio: number): Viewport {
  const x = Math.round(viewport.x * pixelRatio)
  const y = Math.round(viewport.y * pixelRatio)
  const width = Math.round((viewport.x + viewport.width) * pixelRatio) - x
  const height = Math.round((viewport.y + viewport.height) * pixelRatio) - y
  return { x, y, width, height }
}
