import {
  checkBoolean,
  checkNonNegative,
  checkRecord,
  checkSpelling,
  checkString,
  type KnownKeys,
  reject,
} from '../checks'
import { type Color, cssColor, parseMarkup, toColor } from '../text'
import { Font, type Line, type Span } from './font'
import { type PixelTheme, toPixelTheme } from './pixel-theme'
import { Area } from './placement'
import type { LayoutOptions, Panel, PanelBox, PanelIcon, PanelText, Rectangle } from './types'

/** How far below the middle of a line the baseline lies, in font sizes. It centres capitals. */
const baselineDrop = 0.36

const optionKeys: KnownKeys<LayoutOptions> = {
  measure: 'function',
  screen: 'object',
  theme: 'object',
  placement: 'string',
  minFontSize: ['number', 'string'],
  markup: 'boolean',
}

/** Collects a panel's boxes, icons and texts as a layout places them. Lengths are CSS pixels. */
export class PanelBuilder {
  readonly theme: PixelTheme
  readonly titleFont: Font
  readonly textFont: Font
  /** For times and values. */
  readonly numberFont: Font
  readonly area: Area
  readonly icons: PanelIcon[] = []
  readonly #boxes: PanelBox[] = []
  readonly #texts: PanelText[] = []
  readonly #markup: boolean

  constructor(options: LayoutOptions) {
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    const { measure, screen, theme: changes = {}, markup = false } = options
    if (typeof measure !== 'function') reject('measure', 'a function', measure)
    checkRecord(screen, 'screen')
    checkNonNegative(screen.width, 'screen.width')
    checkNonNegative(screen.height, 'screen.height')
    checkBoolean(markup, 'markup')
    checkRecord(changes, 'theme')
    const { placement = changes.placement, minFontSize = changes.minFontSize } = options
    const theme = toPixelTheme({ ...changes, placement, minFontSize }, screen.height)
    const font = (weight: number, exactSize: number): Font => {
      const size = Math.round(exactSize * 100) / 100
      const lineHeight = Math.max(theme.minRowHeight, 1.25 * exactSize)
      return new Font(measure, `${weight} ${size}px ${theme.font}`, size, lineHeight)
    }
    this.theme = theme
    this.titleFont = font(600, theme.titleFontSize)
    this.textFont = font(400, theme.textFontSize)
    this.numberFont = font(600, theme.textFontSize)
    this.area = new Area(screen, theme, theme.placement)
    this.#markup = markup
  }

  /** Text that is never markup. An error calls the text `name`. */
  plainSpan(text: string, name: string, color: Color | null | undefined, fallback: string): Span {
    checkString(text, name)
    return { text, color: color ? cssColor(toColor(color, `the colour of ${name}`)) : fallback }
  }

  /** A title or a label, which is markup if the options say so. */
  markupSpans(
    text: string,
    name: string,
    color: Color | null | undefined,
    fallback: string,
  ): Span[] {
    const whole = this.plainSpan(text, name, color, fallback)
    if (!this.#markup) return [whole]
    return parseMarkup(text).map((run) => this.plainSpan(run.text, name, run.color, whole.color))
  }

  /** Returns the width of a panel whose content is this wide. */
  panelWidth(content: number): number {
    const { inset, minWidth } = this.theme
    return Math.min(this.area.width, Math.max(minWidth, content + 2 * inset))
  }

  addBackground(place: Rectangle): void {
    const { backgroundColor: color, cornerRadius: radius, borderColor, borderWidth } = this.theme
    this.#boxes.push({ ...place, color, radius, borderColor, borderWidth })
  }

  addBox(place: Rectangle, color: string, radius = 0): void {
    this.#boxes.push({ ...place, color, radius, borderColor: color, borderWidth: 0 })
  }

  /** Adds a line that begins at `left`, in the middle of a row that starts at `y`. */
  addText({ font, spans }: Line, left: number, y: number, height: number): void {
    const { shadowColor } = this.theme
    const baseline = y + height / 2 + baselineDrop * font.size
    let x = left
    for (const { text, color, width } of spans) {
      this.#texts.push({ text, x, y, width, height, baseline, font: font.css, color, shadowColor })
      x += width
    }
  }

  /** Returns the finished panel. Its content must be where `area` places a panel of this size. */
  finish(width: number, height: number, omitted: number): Panel {
    const { x, y } = this.area.place(width, height)
    return {
      x,
      y,
      width,
      height,
      placement: this.area.placement,
      boxes: this.#boxes,
      icons: this.icons,
      texts: this.#texts,
      omitted,
    }
  }
}
