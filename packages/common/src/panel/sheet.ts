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
import { Face, type Line, type Span } from './line'
import { type Metrics, toMetrics } from './metrics'
import type { LayoutOptions, Panel, PanelBox, PanelIcon, PanelText, Rectangle } from './types'

/** How far below the middle of a line the baseline lies, in font sizes: it centres capitals. */
const baselineDrop = 0.36

const optionKeys: KnownKeys<LayoutOptions> = {
  measure: 'function',
  screen: 'object',
  theme: 'object',
  markup: 'boolean',
}

/** One layout in progress: its fonts and room, and what has been placed. Lengths are CSS pixels. */
export class Sheet {
  readonly theme: Metrics
  readonly titleFace: Face
  readonly textFace: Face
  /** For times and values. */
  readonly figureFace: Face
  /** The edges that panels stay within. */
  readonly right: number
  readonly bottom: number
  /** The most that a panel's width can be. */
  readonly room: number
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
    const theme = toMetrics(changes, screen.height)
    const face = (weight: number, exactSize: number): Face => {
      const size = Math.round(exactSize * 100) / 100
      const lineHeight = Math.max(theme.minRowHeight, 1.25 * exactSize)
      return new Face(measure, `${weight} ${size}px ${theme.font}`, size, lineHeight)
    }
    this.theme = theme
    this.titleFace = face(600, theme.titleFontSize)
    this.textFace = face(400, theme.textFontSize)
    this.figureFace = face(600, theme.textFontSize)
    this.right = screen.width - theme.right
    this.bottom = screen.height - theme.right
    this.room = Math.max(0, screen.width - 2 * theme.right)
    this.#markup = markup
  }

  /** Text that is never markup. `name` is the field to blame if it is not text. */
  plain(text: string, name: string, color: Color | null | undefined, fallback: string): Span {
    checkString(text, name)
    return { text, color: color ? cssColor(toColor(color, `the colour of ${name}`)) : fallback }
  }

  /** A title or a label, which is markup if the options say so. */
  rich(text: string, name: string, color: Color | null | undefined, fallback: string): Span[] {
    const whole = this.plain(text, name, color, fallback)
    if (!this.#markup) return [whole]
    return parseMarkup(text).map((run) => this.plain(run.text, name, run.color, whole.color))
  }

  /** The width of a panel round this much content. */
  panelWidth(content: number): number {
    const { inset, minWidth } = this.theme
    return Math.min(this.room, Math.max(minWidth, content + 2 * inset))
  }

  backdrop(place: Rectangle): void {
    const { backgroundColor: color, cornerRadius: radius, borderColor, borderWidth } = this.theme
    this.#boxes.push({ ...place, color, radius, borderColor, borderWidth })
  }

  fill(place: Rectangle, color: string, radius = 0): void {
    this.#boxes.push({ ...place, color, radius, borderColor: color, borderWidth: 0 })
  }

  /** Places a line from `left`, in the middle of a row that starts at `y`. */
  write({ face, spans }: Line, left: number, y: number, height: number): void {
    const { shadowColor } = this.theme
    const { font } = face
    const baseline = y + height / 2 + baselineDrop * face.size
    let x = left
    for (const { text, color, width } of spans) {
      this.#texts.push({ text, x, y, width, height, baseline, font, color, shadowColor })
      x += width
    }
  }

  /** The finished panel, which reaches left and down from its top right corner. */
  finish(y: number, width: number, height: number, omitted: number): Panel {
    const x = this.right - width
    return {
      x,
      y,
      width,
      height,
      boxes: this.#boxes,
      icons: this.icons,
      texts: this.#texts,
      omitted,
    }
  }
}
