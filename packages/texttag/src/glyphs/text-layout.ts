import { type Color, parseMarkup } from '@rtskit/common/text'
import type { ResolvedStyle } from '../style/resolve'
import type { Font } from './font'
import { iconSize } from './icons'
import { isRightToLeft, isSimple } from './writing-systems'

/** A part of one line that has one colour. Distances are device pixels from the label's centre. */
export interface LayoutRun {
  readonly text: string
  /** The colour that markup gives it, if any. */
  readonly color: Color | undefined
  /** Whether its line reads from right to left. */
  rtl: boolean
  /** Its left end. */
  x: number
  /** Its baseline, with y down. */
  y: number
}

/** Where a label's parts go. */
export interface TextLayout {
  readonly runs: readonly LayoutRun[]
  /** The icon's left edge. */
  readonly iconX: number
}

const lineHeight = 1.2
/** The gap between the icon and the text, as a share of the font size. */
const iconGap = 0.2

/** A shadow's offset in whole device pixels, so that it stays sharp. */
export function wholePixels(offset: number, ratio: number): number {
  return Math.sign(offset) * Math.round(Math.abs(offset) * ratio)
}

function linesOf(text: string, markup: boolean): LayoutRun[][] {
  const lines: LayoutRun[][] = [[]]
  for (const { text: colored, color } of markup ? parseMarkup(text) : [{ text }]) {
    for (const [i, part] of colored.split(/\r?\n/).entries()) {
      if (i > 0) lines.push([])
      if (part !== '') lines.at(-1)?.push({ text: part, color, rtl: false, x: 0, y: 0 })
    }
  }
  return lines
}

/** A line's runs from left to right. The browser orders the letters within each. */
function visualOrder(line: LayoutRun[]): LayoutRun[] {
  const rtl = isRightToLeft(line.map((run) => run.text).join('')) ?? false
  const ordered: LayoutRun[] = []
  let opposedCount = 0
  for (const run of line) {
    run.rtl = rtl
    // Runs in a row that all read against the line's direction are put in reverse order.
    const opposed = isRightToLeft(run.text) === !rtl
    ordered.splice(ordered.length - (opposed ? opposedCount : 0), 0, run)
    opposedCount = opposed ? opposedCount + 1 : 0
  }
  return rtl ? ordered.reverse() : ordered
}

/** Whether a label needs {@link layoutLabel}. Most do not: they are one line of simple text. */
export function needsLayout(text: string, style: ResolvedStyle): boolean {
  return style.icon !== false || !isSimple(text, style.markup)
}

/** Centres each line, and centres the lines and the icon together. */
export function layoutLabel(
  text: string,
  style: ResolvedStyle,
  font: Font,
  ratio: number,
): TextLayout {
  const lines = linesOf(text, style.markup).map(visualOrder)
  const widths = lines.map((line) => line.reduce((sum, run) => sum + font.width(run.text), 0))
  const widest = Math.max(...widths)
  const size = iconSize(style, ratio)
  const iconSpace = size > 0 && widest > 0 ? size + font.size * iconGap : size
  const iconFirst = style.icon && style.icon.side === 'left'
  const middle = iconFirst ? iconSpace / 2 : -iconSpace / 2
  for (const [row, line] of lines.entries()) {
    const y = font.baseline + Math.round((row - (lines.length - 1) / 2) * font.size * lineHeight)
    let x = middle - (widths[row] as number) / 2
    for (const run of line) {
      run.x = x
      run.y = y
      x += font.width(run.text)
    }
  }
  const half = (widest + iconSpace) / 2
  return { runs: lines.flat(), iconX: Math.round(iconFirst ? -half : half - size) }
}
