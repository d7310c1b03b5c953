import { RecentMap } from '../containers/recent-map'
import type { ResolvedStyle } from '../style/resolve'

/** A family that CSS takes as it is: a quoted name, or one word such as `serif`. */
const bareFamily = /^(?:"[^"\\\n]*"|'[^'\\\n]*'|-?[a-z][\w-]*)$/i

/**
 * Quotes the names that need it. A canvas ignores a font such as `Press Start 2P` without quotes.
 */
function cssFamilies(list: string): string {
  const families = list.match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g) ?? ['sans-serif']
  return families
    .map((family) => family.trim())
    .map((family) => (bareFamily.test(family) ? family : JSON.stringify(family)))
    .join(',')
}

/** A font at one size in device pixels, and its measurements. */
export class Font {
  readonly css: string
  readonly size: number
  /** The distance from the middle of a line of digits or capitals down to its baseline. */
  readonly baseline: number
  readonly #fonts: Fonts
  readonly #widths = new RecentMap<string, number>(4096)
  readonly #measureWidth = (text: string): number => this.measure(text).width

  constructor(fonts: Fonts, families: string, weight: number, size: number) {
    this.#fonts = fonts
    this.css = `${weight} ${size}px ${cssFamilies(families)}`
    this.size = size
    this.baseline = Math.round(this.measure('H').actualBoundingBoxAscent / 2)
  }

  width(text: string): number {
    return this.#widths.getOrCompute(text, this.#measureWidth)
  }

  measure(text: string, rtl = false): TextMetrics {
    const { context } = this.#fonts
    if (this.#fonts.current !== this) context.font = this.css
    this.#fonts.current = this
    context.direction = rtl ? 'rtl' : 'ltr'
    return context.measureText(text)
  }
}

export const maxPixelRatio = 8
export const maxTextScale = 8

/**
 * The pixel ratio to paint glyphs at. It is rounded, since a canvas's own varies at each resize.
 */
export function glyphPixelRatio(ratio: number): number {
  return Math.min(maxPixelRatio * maxTextScale, Math.max(1, Math.round(ratio * 20)) / 20)
}

/** After this many, all fonts are forgotten and made again as they are needed. */
const maxFonts = 512

/** The fonts at one pixel ratio. Make a new one when the ratio changes or a web font loads. */
export class Fonts {
  readonly ratio: number
  readonly context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D
  /** The font that the context is set to. */
  current: Font | undefined
  /** By family, and then by a key made of the size and the weight. */
  readonly #known = new Map<string, Map<number, Font>>()
  #count = 0

  constructor(ratio: number) {
    this.ratio = ratio
    this.context.textAlign = 'left'
  }

  /** Sizes are rounded to half a device pixel, so that styles of nearly one size share glyphs. */
  of({ font: families, fontSize, fontWeight }: ResolvedStyle): Font {
    const halfPixels = Math.max(1, Math.round(fontSize * this.ratio * 2))
    const weight = Math.round(fontWeight)
    // A weight is at most 1,000, so each size and weight has its own key.
    const key = halfPixels * 1024 + weight
    let font = this.#known.get(families)?.get(key)
    if (!font) {
      if (++this.#count % maxFonts === 0) this.#known.clear()
      font = new Font(this, families, weight, halfPixels / 2)
      this.#known.set(families, (this.#known.get(families) ?? new Map()).set(key, font))
    }
    return font
  }
}
