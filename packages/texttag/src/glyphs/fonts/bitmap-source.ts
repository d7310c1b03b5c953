import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  reject,
  wholeInRange,
} from '@rtskit/common/checks'
import { type IconImage, isReady } from '../icons'
import { type BitmapGlyph, type BitmapMetrics, parseBmfont } from './bmfont'

/**
 * A font whose glyphs are in a picture. Give it `bmfont` or `glyphs`. A label's colour multiplies
 * the picture's, so white glyphs can take any colour. A character that the font lacks is drawn in
 * the browser's sans-serif font, and so is all text while the picture is still loading.
 */
export interface BitmapFont {
  /** The picture, or one for each page of a BMFont. */
  readonly image: IconImage | readonly IconImage[]
  /** The contents of a BMFont `.fnt` file, in its text or XML format. */
  readonly bmfont?: string
  /** For a strip: the characters in the picture, from left to right, in cells of equal width. */
  readonly glyphs?: string
  /** Pixels of the picture to add between glyphs, from -256 to 256; 0 by default. */
  readonly spacing?: number
  /**
   * Set it to `false` for pixel art. Each pixel of the font then covers a whole number of device
   * pixels, and is never blurred.
   */
  readonly smoothing?: boolean
}

/** A bitmap font that has been checked and is ready to draw. */
export interface BitmapSource extends BitmapMetrics {
  readonly pages: readonly IconImage[]
  readonly spacing: number
  readonly smoothing: boolean
}

const fontKeys: KnownKeys<BitmapFont> = {
  image: ['object', 'array'],
  bmfont: 'string',
  glyphs: 'string',
  spacing: 'number',
  smoothing: 'boolean',
}

function sizeOf(image: IconImage): [width: number, height: number] {
  return 'complete' in image
    ? [image.naturalWidth, image.naturalHeight]
    : [image.width, image.height]
}

function readStrip(characters: string[], image: IconImage, name: string): BitmapMetrics {
  const [fullWidth, height] = sizeOf(image)
  const width = fullWidth / characters.length
  if (!Number.isInteger(width)) {
    throw new RangeError(
      `${name}.image is ${fullWidth} pixels wide, which does not divide into ${characters.length} glyphs`,
    )
  }
  const cell = { page: 0, y: 0, width, height, left: 0, top: -height, advance: width }
  const glyphs = new Map<string, BitmapGlyph>(
    characters.map((character, i) => [character, { ...cell, x: i * width }]),
  )
  return { size: height, glyphs, kernings: new Map() }
}

function checkInsidePages({ glyphs }: BitmapMetrics, pages: IconImage[], name: string): void {
  for (const [character, { page, x, y, width, height }] of glyphs) {
    const image =
      pages[page] ??
      reject(`${name}.image`, `${page + 1} pictures, one for each page`, pages.length)
    const [right, bottom] = sizeOf(image)
    if (x + width > right || y + height > bottom) {
      throw new RangeError(
        `${name}.bmfont puts "${character}" outside its picture, which is ${right} by ${bottom} pixels`,
      )
    }
  }
}

/** Checks and reads the font with this name. Returns `undefined` while a picture is loading. */
export function readBitmapFont(font: BitmapFont, fontName: string): BitmapSource | undefined {
  const name = `fonts.${fontName}`
  checkRecord(font, name)
  checkSpelling(font, fontKeys, name)
  const { image, bmfont, glyphs, spacing = 0, smoothing = true } = font
  const pages = [image].flat()
  if (pages.length === 0 || pages.some((page) => typeof page?.width !== 'number')) {
    reject(`${name}.image`, 'an image, a canvas or an ImageBitmap', image)
  }
  wholeInRange(spacing, -256, 256, `${name}.spacing`)
  checkBoolean(smoothing, `${name}.smoothing`)
  if ((bmfont === undefined) === (glyphs === undefined)) {
    throw new TypeError(`${name} must have either "bmfont" or "glyphs"`)
  }
  const parsed = bmfont === undefined ? undefined : parseBmfont(bmfont, `${name}.bmfont`)
  if (!parsed && !(typeof glyphs === 'string' && glyphs)) {
    reject(`${name}.glyphs`, 'the characters in the picture', glyphs)
  }
  if (!pages.every(isReady)) return undefined
  const metrics = parsed ?? readStrip([...(glyphs as string)], pages[0] as IconImage, name)
  checkInsidePages(metrics, pages, name)
  return { ...metrics, pages, spacing, smoothing }
}
