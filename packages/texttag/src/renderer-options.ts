import { checkRecord, checkSpelling, isWhole, type KnownKeys, reject } from '@rtskit/common'
import type { TextTags } from './pool/text-tags'

/** A picture that a style's `icon` can name. */
export type IconImage = HTMLImageElement | HTMLCanvasElement | ImageBitmap | OffscreenCanvas

/** What every renderer takes. */
export interface RendererOptions {
  /**
   * Pictures by name. One that is added later, or is still loading, appears when it is ready. A
   * picture from another origin needs CORS.
   */
  readonly icons?: Readonly<Record<string, IconImage | undefined>>
  /** Device pixels a CSS pixel, up to 8. By default it follows the canvas or the engine. */
  readonly pixelRatio?: number
}

/** What the renderers that draw with WebGL take. */
export interface AtlasOptions extends RendererOptions {
  /** The most that the glyph atlas grows to, in pixels a side: 256 to 4,096; 2,048 by default. */
  readonly atlasSize?: number
}

const optionKeys: KnownKeys<AtlasOptions> = {
  icons: 'object',
  pixelRatio: 'number',
  atlasSize: 'number',
}

const densest = 8

export function checkRenderer(tags: TextTags, options: AtlasOptions): void {
  if (!tags?.store) reject('tags', 'a TextTags', tags)
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { icons = {}, pixelRatio = 1, atlasSize = 256 } = options
  checkRecord(icons, 'icons')
  if (!(typeof pixelRatio === 'number' && pixelRatio > 0 && pixelRatio <= densest)) {
    reject('pixelRatio', `a number above 0, up to ${densest}`, pixelRatio)
  }
  if (!isWhole(atlasSize) || atlasSize < 256 || atlasSize > 4096) {
    reject('atlasSize', 'a whole number from 256 to 4096', atlasSize)
  }
}

/** A canvas's device pixels a CSS pixel; 1 if it is not laid out in a page. */
export function ratioOf(canvas: HTMLCanvasElement | OffscreenCanvas, pixels: number): number {
  const { clientWidth } = canvas as HTMLCanvasElement
  return clientWidth > 0 ? pixels / clientWidth : 1
}

/** The ratio that text is drawn for. Rounded, as a canvas's own wavers with each resize. */
export function typeRatio(ratio: number): number {
  return Math.min(densest, Math.max(1, Math.round(ratio * 20)) / 20)
}

export function checkAlive(destroyed: boolean): void {
  if (destroyed) throw new Error('The renderer has been destroyed')
}
