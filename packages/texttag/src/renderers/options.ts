import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  numberInRange,
  reject,
  wholeInRange,
} from '@rtskit/common/checks'
import { type BitmapFont, readBitmapFont } from '../glyphs/fonts/bitmap-source'
import { maxPixelRatio, maxTextScale } from '../glyphs/fonts/fonts'
import type { IconImage } from '../glyphs/icons'
import { storeOf } from '../pool/store-of'
import type { TextTags } from '../pool/text-tags'

/** What every renderer takes. */
export interface RendererOptions {
  /**
   * Pictures by name. One that is added later, or is still loading, appears when it is ready. A
   * picture from another origin needs CORS.
   */
  readonly icons?: Readonly<Record<string, IconImage | undefined>>
  /** Bitmap fonts, by the name that a style's `font` gives. */
  readonly fonts?: Readonly<Record<string, BitmapFont | undefined>>
  /** Device pixels for each CSS pixel, up to 8. By default it follows the canvas or the engine. */
  readonly pixelRatio?: number
  /**
   * Multiplies the size of every label, from 0.1 to 8; 1 by default. Positions and speeds stay the
   * same. To change it later, set the renderer's `textScale`.
   */
  readonly textScale?: number
}

/** What the renderers that draw with WebGL take. */
export interface AtlasOptions extends RendererOptions {
  /** The largest size of the glyph atlas, in pixels a side: 256 to 4,096; 2,048 by default. */
  readonly atlasSize?: number
  /** Whether things in front of a label's anchor hide the label. Off by default. */
  readonly depthTest?: boolean
}

const optionKeys: KnownKeys<AtlasOptions> = {
  icons: 'object',
  fonts: 'object',
  pixelRatio: 'number',
  textScale: 'number',
  atlasSize: 'number',
  depthTest: 'boolean',
}

export function checkTextScale(textScale: number): void {
  numberInRange(textScale, 0.1, maxTextScale, 'textScale')
}

/** Checks the arguments that every renderer takes. */
export function checkRenderer(tags: TextTags, options: AtlasOptions): void {
  storeOf(tags, 'tags')
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const {
    icons = {},
    fonts = {},
    pixelRatio = 1,
    textScale = 1,
    atlasSize = 256,
    depthTest = false,
  } = options
  checkRecord(icons, 'icons')
  checkRecord(fonts, 'fonts')
  for (const [name, font] of Object.entries(fonts))
    if (font !== undefined) readBitmapFont(font, name)
  if (!(typeof pixelRatio === 'number' && pixelRatio > 0 && pixelRatio <= maxPixelRatio)) {
    reject('pixelRatio', `a number above 0, up to ${maxPixelRatio}`, pixelRatio)
  }
  checkTextScale(textScale)
  checkBoolean(depthTest, 'depthTest')
  wholeInRange(atlasSize, 256, 4096, 'atlasSize')
}

export function checkAlive(destroyed: boolean): void {
  if (destroyed) throw new Error('Cannot draw, because the renderer has been destroyed')
}
