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

/** A 2D transform, as PixiJS and Phaser hold one. */
export type Transform2d = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>>

/** The matrix for a transform that ends in the pixels of a viewport, whose y points down. */
export function viewProjection2d(transform: Transform2d, width: number, height: number): number[] {
  const { a, b, c, d, tx, ty } = transform
  const x = 2 / width
  const y = -2 / height
  // biome-ignore format: each line is one column
  return [
    a * x, b * y, 0, 0,
    c * x, d * y, 0, 0,
    0, 0, 0, 0,
    tx * x - 1, ty * y + 1, 0, 1,
  ]
}
