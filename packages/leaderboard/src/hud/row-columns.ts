import { checkRecord } from '@rtskit/common/checks'
import type { Line, PanelBuilder } from '@rtskit/common/panel'
import type { LeaderboardRowView } from '../types/view'

interface Cells {
  readonly icon: string | null
  readonly rank: Line
  readonly text: Line
  readonly value: Line
}

/** The size of an icon, as a part of the row's height. */
const iconSize = 0.84

function measureCells(builder: PanelBuilder, row: LeaderboardRowView): Cells {
  checkRecord(row, 'a row')
  const { textFont, numberFont } = builder
  const { textColor, mutedColor } = builder.theme
  return {
    icon: row.icon ?? null,
    rank: textFont.measureLine([{ text: String(row.rank ?? ''), color: mutedColor }]),
    text: textFont.measureLine([
      builder.plainSpan(row.name, 'name', row.nameColor, textColor),
      { text: row.name && row.label ? ' - ' : '', color: mutedColor },
      ...builder.markupSpans(row.label, 'label', row.labelColor, textColor),
    ]),
    value: numberFont.measureLine([
      builder.plainSpan(row.valueText, 'valueText', row.valueColor, textColor),
    ]),
  }
}

/** Rows, measured and lined up as rank, icon, text and value. An empty column takes no room. */
export class RowColumns {
  /** The width that it needs to show everything, in CSS pixels. */
  readonly width: number
  readonly #builder: PanelBuilder
  readonly #rows: readonly Cells[]
  readonly #rankWidth: number
  readonly #valueWidth: number
  /** Distances from a row's left edge. */
  readonly #iconStart: number
  readonly #textStart: number
  /** The least space between a text and a value. */
  readonly #space: number

  constructor(builder: PanelBuilder, views: readonly LeaderboardRowView[]) {
    const { textFont } = builder
    const rows = views.map((row) => measureCells(builder, row))
    const widest = (column: 'rank' | 'text' | 'value'): number =>
      rows.reduce((most, cells) => Math.max(most, cells[column].width), 0)
    const gutter = textFont.size / 2
    const hasIcons = rows.some(({ icon }) => icon !== null)
    const textWidth = widest('text')
    this.#builder = builder
    this.#rows = rows
    this.#rankWidth = widest('rank')
    this.#valueWidth = widest('value')
    this.#iconStart = this.#rankWidth > 0 ? this.#rankWidth + gutter : 0
    this.#textStart = this.#iconStart + (hasIcons ? iconSize * textFont.lineHeight + gutter : 0)
    this.#space = textWidth > 0 && this.#valueWidth > 0 ? textFont.wideSpace() : 0
    this.width = this.#textStart + textWidth + this.#space + this.#valueWidth
  }

  /** Places the rows down from `top`. If the width is too small, texts are cut before values. */
  place(x: number, top: number, width: number): void {
    const builder = this.#builder
    const { textFont, numberFont } = builder
    const height = textFont.lineHeight
    const side = iconSize * height
    const room = width - this.#textStart
    if (room < 0) return
    const textRoom = room - this.#space - this.#valueWidth
    this.#rows.forEach(({ icon, rank, text, value }, i) => {
      const y = top + i * height
      builder.addText(rank, x + this.#rankWidth - rank.width, y, height)
      if (icon !== null) {
        const iconY = y + (height - side) / 2
        builder.icons.push({ icon, x: x + this.#iconStart, y: iconY, width: side, height: side })
      }
      builder.addText(textFont.fit(text, textRoom), x + this.#textStart, y, height)
      const shownValue = numberFont.fit(value, room)
      builder.addText(shownValue, x + width - shownValue.width, y, height)
    })
  }
}
