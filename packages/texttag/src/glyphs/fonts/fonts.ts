import type { ResolvedStyle } from '../../style/resolve'
import { isReady } from '../icons'
import { type BitmapFont, type BitmapSource, readBitmapFont } from './bitmap-source'
import { CssFont, Ruler } from './css-font'
import type { Font } from './font'
import { FontWatcher } from './font-watcher'
import { ScaledBitmapFont } from './scaled-bitmap-font'

export const maxPixelRatio = 8
export const maxTextScale = 8

/** The part of a renderer's options that holds its bitmap fonts. */
export interface FontOptions {
  readonly fonts?: Readonly<Record<string, BitmapFont | undefined>>
}

/** The fonts of one family name. */
interface Family {
  /** What the `fonts` option held for the name, once its pictures had loaded. */
  readonly given: BitmapFont | undefined
  readonly bitmap: BitmapSource | undefined
  /** By a key made of the size, the weight and the slant. */
  readonly fonts: Map<number, Font>
}

/** After this many, all fonts are forgotten and made again as they are needed. */
const maxFonts = 512
const fallbackFamily = 'sans-serif'

/** A renderer's fonts. */
export class Fonts {
  /** Device pixels for each CSS pixel of a style. It is 0 until the first `refresh`. */
  ratio = 0
  readonly #options: FontOptions
  readonly #watcher = new FontWatcher()
  readonly #families = new Map<string, Family>()
  readonly #reported = new Set<string>()
  #ruler = new Ruler()
  #count = 0

  constructor(options: FontOptions) {
    this.#options = options
  }

  /**
   * Call it before each draw. Returns `true` if all text must be painted again, because the ratio
   * has changed or a font has loaded.
   */
  refresh(wantedRatio: number): boolean {
    // The ratio is rounded, since a canvas's own varies a little at each resize.
    const ratio = Math.min(
      maxPixelRatio * maxTextScale,
      Math.max(1, Math.round(wantedRatio * 20)) / 20,
    )
    if (!this.#watcher.changed() && ratio === this.ratio && !this.#hasNewBitmap()) return false
    this.ratio = ratio
    this.#families.clear()
    // A context would keep using a fallback font after the real one has loaded.
    this.#ruler = new Ruler()
    return true
  }

  /** Sizes are rounded to half a device pixel, so that styles of nearly one size share glyphs. */
  of({ font: name, fontSize, fontWeight, italic }: ResolvedStyle): Font {
    const halfPixels = Math.max(1, Math.round(fontSize * this.ratio * 2))
    const weight = Math.round(fontWeight)
    // A weight is at most 1,000, so each size, slant and weight has its own key.
    const key = halfPixels * 2048 + (italic ? 1024 : 0) + weight
    let font = this.#families.get(name)?.fonts.get(key)
    if (font) return font
    if (++this.#count % maxFonts === 0) this.#families.clear()
    const { bitmap, fonts } = this.#families.get(name) ?? this.#addFamily(name)
    const families = this.#bitmapFont(name) ? fallbackFamily : name
    font = new CssFont(this.#ruler, families, halfPixels / 2, weight, italic)
    if (bitmap) font = new ScaledBitmapFont(bitmap, font, italic)
    fonts.set(key, font)
    return font
  }

  destroy(): void {
    this.#watcher.destroy()
  }

  #bitmapFont(name: string): BitmapFont | undefined {
    const { fonts } = this.#options
    return fonts && Object.hasOwn(fonts, name) ? fonts[name] : undefined
  }

  #addFamily(name: string): Family {
    const given = this.#bitmapFont(name)
    const bitmap = given && readBitmapFont(given, name)
    if (!given) this.#reportIfUnknown(name)
    const family = { given: bitmap && given, bitmap, fonts: new Map() }
    this.#families.set(name, family)
    return family
  }

  #hasNewBitmap(): boolean {
    if (!this.#options.fonts) return false
    for (const [name, { given }] of this.#families) {
      const font = this.#bitmapFont(name)
      if (font !== given && (!font || [font.image].flat().every(isReady))) return true
    }
    return false
  }

  /** It warns and does not throw, because a web font may still be added later. */
  #reportIfUnknown(name: string): void {
    const reported = this.#reported
    if (reported.has(name) || reported.size === maxFonts) return
    if (this.#ruler.hasFamily(name) || this.#watcher.declares(name)) return
    reported.add(name)
    const known = JSON.stringify(Object.keys(this.#options.fonts ?? {}))
    console.warn(
      `The font "${name}" is not installed, is not a web font of this page, and is not in the renderer's fonts, which are ${known}. Its labels use the browser's default font`,
    )
  }
}
