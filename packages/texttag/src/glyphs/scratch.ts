import { cssColor } from '@rtskit/common/text'
import { unpackColor } from '../style/packed-color'

export type Context2d = OffscreenCanvasRenderingContext2D

/** A canvas in main memory, where reading pixels is fast. */
export function createContext(width = 1, height = 1): Context2d {
  return new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as Context2d
}

/** A packed colour as CSS. */
export function toCss(rgba: number): string {
  return cssColor(unpackColor(rgba))
}

/** The packed colours at the top and the bottom of a line. They are equal without a gradient. */
export type Fill = readonly [top: number, bottom: number]

/** Sets the fill style. A gradient runs from `top` down to `bottom`. */
export function setFill(context: Context2d, fill: Fill, top: number, bottom: number): void {
  if (fill[0] === fill[1]) {
    context.fillStyle = toCss(fill[0])
    return
  }
  const gradient = context.createLinearGradient(0, top, 0, bottom)
  for (const [stop, color] of fill.entries()) gradient.addColorStop(stop, toCss(color))
  context.fillStyle = gradient
}
