import { checkRecord, reject } from '@rtskit/common/checks'
import type { Line, PanelBuilder } from '@rtskit/common/panel'
import type { Column } from '../types/columns'
import type { LeaderboardRowView } from '../types/view'
import { fitWidths, type NumberColumn, totalWidth } from './number-columns'

interface MeasuredRow {
  readonly icon: string | null
  readonly rank: Line
  readonly text: Line
  /** Its value, or its cells. */
  readonly numbers: readonly Line[]
}

/** The size of an icon, as a part of the row's height. */
const iconSize = 0.84

// These are in font sizes.
/** A wider name is cut, so that one player cannot stretch everyone's board. */
const maxNameWidth = 12
/** On a narrow screen, columns give way so that names and labels keep this much room. */
const minTextWidth = 5
/** A heading is not cut to less than this. */
const minHeadingWidth = 2

function measureRow(builder: PanelBuilder, row: LeaderboardRowView, columns: number): MeasuredRow {
  checkRecord(row, 'a row')
  if (columns > 0 && row.cells?.length !== columns) {
    reject('cells', `an array of ${columns}, one for each column`, row.cells)
  }
  const { textFont, numberFont } = builder
  const { textColor, mutedColor } = builder.theme
  const name = textFont.measureLine([builder.plainSpan(row.name, 'name', row.nameColor, textColor)])
  const label = textFont.measureLine([
    { text: row.name && row.label ? ' - ' : '', color: mutedColor },
    ...builder.markupSpans(row.label, 'label', row.labelColor, textColor),
  ])
  const measureNumber = (text: string, field: string): Line =>
    numberFont.measureLine([builder.plainSpan(text, field, row.valueColor, textColor)])
  return {
    icon: row.icon ?? null,
    rank: textFont.measureLine([{ text: String(row.rank ?? ''), color: mutedColor }]),
    text: textFont.join([
      ...textFont.fit(name, maxNameWidth * textFont.size).spans,
      ...label.spans,
    ]),
    numbers:
      columns > 0
        ? row.cells.map((cell) => measureNumber(cell, 'a cell'))
        : [measureNumber(row.valueText, 'valueText')],
  }
}

/** Rows, measured and lined up as rank, icon, text and numbers. An empty part takes no room. */
export class RowColumns {
  /** The width that it needs, in CSS pixels. It shows everything unless the screen is too narrow. */
  readonly width: number
  readonly #builder: PanelBuilder
  readonly #rows: readonly MeasuredRow[]
  readonly #headings: readonly Line[]
  readonly #rankWidth: number
  /** The widths of the columns of numbers that there is room for. */
  readonly #widths: readonly number[]
  /** Distances from a row's left edge. */
  readonly #iconStart: number
  readonly #textStart: number
  /** The least space between a text and the first number. */
  readonly #space: number

  constructor(
    builder: PanelBuilder,
    views: readonly LeaderboardRowView[],
    columns: readonly Column[],
  ) {
    const { textFont, theme } = builder
    const { size } = textFont
    const rows = views.map((row) => measureRow(builder, row, columns.length))
    const widest = (lineOf: (row: MeasuredRow) => Line | undefined): number =>
      rows.reduce((most, row) => Math.max(most, lineOf(row)?.width ?? 0), 0)
    const gutter = size / 2
    const hasIcons = rows.some(({ icon }) => icon !== null)
    const textWidth = widest(({ text }) => text)
    this.#builder = builder
    this.#rows = rows
    this.#headings = columns.map(({ title }) =>
      textFont.measureLine(builder.markupSpans(title, 'a heading', null, theme.mutedColor)),
    )
    this.#rankWidth = widest(({ rank }) => rank)
    this.#iconStart = this.#rankWidth > 0 ? this.#rankWidth + gutter : 0
    this.#textStart = this.#iconStart + (hasIcons ? iconSize * textFont.lineHeight + gutter : 0)

    const wanted = Array.from({ length: Math.max(1, columns.length) }, (_, i): NumberColumn => {
      const cells = widest(({ numbers }) => numbers[i])
      const heading = this.#headings[i]?.width ?? 0
      const least = Math.max(cells, Math.min(heading, minHeadingWidth * size))
      return { least, full: Math.max(cells, heading) }
    })
    const hasNumbers = wanted.some(({ full }) => full > 0)
    this.#space = textWidth > 0 && hasNumbers ? textFont.wideSpace() : 0
    const taken = this.#textStart + Math.min(textWidth, minTextWidth * size) + this.#space
    this.#widths = fitWidths(wanted, builder.area.width - 2 * theme.inset - taken, size)
    this.width = this.#textStart + textWidth + this.#space + totalWidth(this.#widths, size)
  }

  /**
   * Places the rows down from `top`, and the headings above it. If the width is too small, texts
   * are cut before numbers.
   */
  place(x: number, top: number, width: number): void {
    const builder = this.#builder
    const { textFont } = builder
    const height = textFont.lineHeight
    const side = iconSize * height
    const room = width - this.#textStart
    if (room < 0) return
    const numbersWidth = totalWidth(this.#widths, textFont.size)
    const textRoom = room - this.#space - numbersWidth
    const placeNumbers = (lines: readonly Line[], y: number): void => {
      let end = x + width - numbersWidth
      this.#widths.forEach((columnWidth, i) => {
        const line = lines[i] as Line
        const shown = line.font.fit(line, Math.min(room, columnWidth))
        end += columnWidth
        builder.addText(shown, end - shown.width, y, height)
        end += textFont.size
      })
    }
    if (this.#headings.length > 0) placeNumbers(this.#headings, top - height)
    this.#rows.forEach(({ icon, rank, text, numbers }, i) => {
      const y = top + i * height
      builder.addText(rank, x + this.#rankWidth - rank.width, y, height)
      if (icon !== null) {
        const iconY = y + (height - side) / 2
        builder.icons.push({ icon, x: x + this.#iconStart, y: iconY, width: side, height: side })
      }
      builder.addText(textFont.fit(text, textRoom), x + this.#textStart, y, height)
      placeNumbers(numbers, y)
    })
  }
}
