import type { ResolvedStyle } from '../style/resolve'
import { Memo } from './memo'

/** A family that CSS takes as it is: a quoted name, or one word such as `serif`. */
const bareFamily = /^(?:"[^"\\\n]*"|'[^'\\\n]*'|-?[a-z][\w-]*)$/i

/** A canvas ignores a font that it cannot parse, as it cannot `Press Start 2P` unquoted. */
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
  /** From the middle of a line of digits or capitals down to its baseline. */
  readonly baseline: number
  readonly #fonts: Fonts
  readonly #widths = new Memo(4096, (text: string) => this.measure(text).width)

  constructor(fonts: Fonts, families: string, weight: number, size: number) {
    this.#fonts = fonts
    this.css = `${weight} ${size}px ${cssFamilies(families)}`
    this.size = size
    this.baseline = Math.round(this.measure('H').actualBoundingBoxAscent / 2)
  }

  width(text: string): number {
    return this.#widths.get(text)
  }

  measure(text: string, rtl = false): TextMetrics {
    const { context } = this.#fonts
    if (this.#fonts.current !== this) context.font = this.css
    this.#fonts.current = this
    context.direction = rtl ? 'rtl' : 'ltr'
    return context.measureText(text)
  }
}

const mostFonts = 512

/** The fonts at one pixel ratio. Make a new one when the ratio changes or a web font loads. */
export class Fonts {
  readonly ratio: number
  readonly context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D
  /** The font that the context is set to. */
  current: Font | undefined
  /** By family, then by size and weight together. */
  readonly #known = new Map<string, Map<number, Font>>()
  #count = 0

  constructor(ratio: number) {
    this.ratio = ratio
    this.context.textAlign = 'left'
  }

  /** Sizes are rounded to half a device pixel, so that styles of nearly one size share glyphs. */
  of({ font: families, fontSize, fontWeight }: ResolvedStyle): Font {
    const halves = Math.max(1, Math.round(fontSize * this.ratio * 2))
    const weight = Math.round(fontWeight)
    const key = halves * 1024 + weight
    let font = this.#known.get(families)?.get(key)
    if (!font) {
      if (++this.#count % mostFonts === 0) this.#known.clear()
      font = new Font(this, families, weight, halves / 2)
      this.#known.set(families, (this.#known.get(families) ?? new Map()).set(key, font))
    }
    return font
  }
}
