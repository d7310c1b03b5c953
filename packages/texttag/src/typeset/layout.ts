import { type Color, parseMarkup } from '@rtskit/common'
import type { ResolvedStyle } from '../style/resolve'
import type { Font } from './font'
import { isRightToLeft } from './scripts'

/** A stretch of one line in one colour. Distances are device pixels from the label's centre. */
export interface Run {
  readonly text: string
  /** From markup. */
  readonly color: Color | undefined
  rtl: boolean
  /** Its left end. */
  x: number
  /** Its baseline, downward. */
  y: number
}

/** Where a label's parts go. */
export interface Layout {
  readonly runs: readonly Run[]
  /** The icon's left edge. */
  readonly iconX: number
}

const lineHeight = 1.2
/** Between the icon and the text, as a share of the font size. */
const iconGap = 0.2

/** An icon's width and height in device pixels; 0 if there is none. */
export function iconSize({ icon }: ResolvedStyle, ratio: number): number {
  return icon ? Math.max(1, Math.round(icon.size * ratio)) : 0
}

/** A shadow's offset in whole device pixels, which keep it sharp. */
export function wholePixels(offset: number, ratio: number): number {
  return Math.sign(offset) * Math.round(Math.abs(offset) * ratio)
}

function linesOf(text: string, markup: boolean): Run[][] {
  const lines: Run[][] = [[]]
  for (const { text: stretch, color } of markup ? parseMarkup(text) : [{ text }]) {
    for (const [i, part] of stretch.split(/\r?\n/).entries()) {
      if (i > 0) lines.push([])
      if (part !== '') lines.at(-1)?.push({ text: part, color, rtl: false, x: 0, y: 0 })
    }
  }
  return lines
}

/** A line's runs from left to right. The browser orders the letters within each. */
function visualOrder(line: Run[]): Run[] {
  const rtl = isRightToLeft(line.map((run) => run.text).join('')) ?? false
  const ordered: Run[] = []
  let against = 0
  for (const run of line) {
    run.rtl = rtl
    // Neighbours that both read against the line's direction swap places.
    const opposed = isRightToLeft(run.text) === !rtl
    ordered.splice(ordered.length - (opposed ? against : 0), 0, run)
    against = opposed ? against + 1 : 0
  }
  return rtl ? ordered.reverse() : ordered
}

/** Centres each line, and centres the lines and the icon together. */
export function layoutLabel(text: string, style: ResolvedStyle, font: Font, ratio: number): Layout {
  const lines = linesOf(text, style.markup).map(visualOrder)
  const widths = lines.map((line) => line.reduce((sum, run) => sum + font.width(run.text), 0))
  const widest = Math.max(...widths)
  const size = iconSize(style, ratio)
  const beside = size > 0 && widest > 0 ? size + font.size * iconGap : size
  const iconFirst = style.icon && style.icon.side === 'left'
  const middle = iconFirst ? beside / 2 : -beside / 2
  for (const [row, line] of lines.entries()) {
    const y = font.baseline + Math.round((row - (lines.length - 1) / 2) * font.size * lineHeight)
    let x = middle - (widths[row] as number) / 2
    for (const run of line) {
      run.x = x
      run.y = y
      x += font.width(run.text)
    }
  }
  const half = (widest + beside) / 2
  return { runs: lines.flat(), iconX: Math.round(iconFirst ? -half : half - size) }
}
