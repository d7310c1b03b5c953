import { RecentMap } from '../../containers/recent-map'
import { type Box, emptyBox } from '../box'
import { type Context2d, createContext, type Fill, setFill, toCss } from '../scratch'
import type { Font, Run } from './font'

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

/** Measures text for all the fonts of one renderer. */
export class Ruler {
  readonly #context = createContext()
  #css = ''

  measure(css: string, text: string, rtl = false): TextMetrics {
    const context = this.#context
    if (css !== this.#css) context.font = this.#css = css
    context.textAlign = 'left'
    context.direction = rtl ? 'rtl' : 'ltr'
    return context.measureText(text)
  }

  /** Whether the browser has any of the families. If not, a family after them sets the width. */
  hasFamily(families: string): boolean {
    const width = (list: string): number => this.measure(`40px ${list}`, '0il 会').width
    return ['monospace', 'serif'].some(
      (last) => width(`${cssFamilies(families)},${last}`) !== width(last),
    )
  }
}

/** A font that the browser paints. */
export class CssFont implements Font {
  readonly size: number
  readonly baseline: number
  readonly isBitmap = false
  readonly pixelSize = 0
  readonly #css: string
  readonly #ruler: Ruler
  readonly #widths = new RecentMap<string, number>(4096)
  readonly #measureWidth = (text: string): number => this.#ruler.measure(this.#css, text).width

  constructor(ruler: Ruler, families: string, size: number, weight: number, italic: boolean) {
    this.#ruler = ruler
    this.#css = `${italic ? 'italic ' : ''}${weight} ${size}px ${cssFamilies(families)}`
    this.size = size
    this.baseline = Math.round(ruler.measure(this.#css, 'H').actualBoundingBoxAscent / 2)
  }

  width(text: string): number {
    return this.#widths.getOrCompute(text, this.#measureWidth)
  }

  ink(text: string, rtl: boolean): Box {
    const metrics = this.#ruler.measure(this.#css, text, rtl)
    const left = -metrics.actualBoundingBoxLeft
    const right = metrics.actualBoundingBoxRight
    const top = -metrics.actualBoundingBoxAscent
    const bottom = metrics.actualBoundingBoxDescent
    if (right <= left) return emptyBox
    if (text.length === 1) return { left, top, right, bottom }
    // For text that runs in both directions, Firefox's box can be narrower than the text.
    return { left: Math.min(left, 0), top, right: Math.max(right, metrics.width), bottom }
  }

  fill(context: Context2d, run: Run, fill: Fill): void {
    this.#prepare(context, run)
    setFill(context, fill, run.y - this.baseline * 2, run.y)
    context.fillText(run.text, run.x, run.y)
  }

  outline(context: Context2d, run: Run, color: number, width: number): void {
    this.#prepare(context, run)
    context.strokeStyle = toCss(color)
    context.lineJoin = 'round'
    context.lineWidth = width * 2
    context.strokeText(run.text, run.x, run.y)
  }

  #prepare(context: Context2d, { rtl }: Run): void {
    context.font = this.#css
    context.textAlign = 'left'
    context.direction = rtl ? 'rtl' : 'ltr'
  }
}
