import { parseMarkup } from '@rtskit/common/text'
import { lineHeight } from '../pool/label-size'
import { packColor } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import type { Box } from './box'
import type { Font, Run } from './fonts/font'
import { iconSize } from './icons'
import { isRightToLeft, isSimple } from './writing-systems'

type LayoutRun = { -readonly [Field in keyof Run]: Run[Field] }

/** Where a label's parts go, in device pixels from its position. */
export interface TextLayout {
  readonly runs: readonly Run[]
  /** It is empty if there is no icon. */
  readonly iconBox: Box
}

/** The gap between the icon and the text, as a share of the font size. */
const iconGap = 0.2

/** The share of a line's width that lies to the left of the label's position. */
export function alignShare({ align }: ResolvedStyle): number {
  if (align === 'center') return 0.5
  return align === 'left' ? 0 : 1
}

function linesOf(text: string, markup: boolean): LayoutRun[][] {
  const lines: LayoutRun[][] = [[]]
  for (const { text: colored, color } of markup ? parseMarkup(text) : [{ text }]) {
    for (const [i, part] of colored.split(/\r?\n/).entries()) {
      if (i > 0) lines.push([])
      if (part !== '')
        lines.at(-1)?.push({ text: part, color: color && packColor(color), rtl: false, x: 0, y: 0 })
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

/** Aligns each line, and aligns the lines and the icon together. */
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
  const share = alignShare(style)
  const left = -(widest + iconSpace) * share
  const textLeft = iconFirst ? left + iconSpace : left
  for (const [row, line] of lines.entries()) {
    const y = font.baseline + Math.round((row - (lines.length - 1) / 2) * font.size * lineHeight)
    let x = textLeft + (widest - (widths[row] as number)) * share
    for (const run of line) {
      run.x = x
      run.y = y
      x += font.width(run.text)
    }
  }
  const iconX = Math.round(iconFirst ? left : left + widest + iconSpace - size)
  const top = -Math.floor(size / 2)
  return {
    runs: lines.flat(),
    iconBox: { left: iconX, top, right: iconX + size, bottom: top + size },
  }
}
