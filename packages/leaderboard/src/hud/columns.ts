import { checkRecord, type Line, type Sheet } from '@rtskit/common'
import type { LeaderboardRowView } from '../types/view'

interface Cells {
  readonly icon: string | null
  readonly rank: Line
  readonly text: Line
  readonly value: Line
}

/** Of a row's height. */
const iconSize = 0.84

function measureCells(sheet: Sheet, row: LeaderboardRowView): Cells {
  checkRecord(row, 'a row')
  const { textFace, figureFace } = sheet
  const { textColor, mutedColor } = sheet.theme
  return {
    icon: row.icon ?? null,
    rank: textFace.line([{ text: String(row.rank ?? ''), color: mutedColor }]),
    text: textFace.line([
      sheet.plain(row.name, 'name', row.nameColor, textColor),
      { text: row.name && row.label ? ' - ' : '', color: mutedColor },
      ...sheet.rich(row.label, 'label', row.labelColor, textColor),
    ]),
    value: figureFace.line([sheet.plain(row.valueText, 'valueText', row.valueColor, textColor)]),
  }
}

/** Rows, measured and lined up as rank, icon, text and value. An empty column takes no room. */
export class Columns {
  /** What it needs to show everything, in CSS pixels. */
  readonly width: number
  readonly #sheet: Sheet
  readonly #rows: readonly Cells[]
  readonly #rankWidth: number
  readonly #valueWidth: number
  /** From a row's left edge. */
  readonly #iconStart: number
  readonly #textStart: number
  /** The least between a text and a value. */
  readonly #space: number

  constructor(sheet: Sheet, views: readonly LeaderboardRowView[]) {
    const { textFace } = sheet
    const rows = views.map((row) => measureCells(sheet, row))
    const widest = (column: 'rank' | 'text' | 'value'): number =>
      rows.reduce((most, cells) => Math.max(most, cells[column].width), 0)
    const gutter = textFace.size / 2
    const hasIcons = rows.some(({ icon }) => icon !== null)
    const textWidth = widest('text')
    this.#sheet = sheet
    this.#rows = rows
    this.#rankWidth = widest('rank')
    this.#valueWidth = widest('value')
    this.#iconStart = this.#rankWidth > 0 ? this.#rankWidth + gutter : 0
    this.#textStart = this.#iconStart + (hasIcons ? iconSize * textFace.lineHeight + gutter : 0)
    this.#space = textWidth > 0 && this.#valueWidth > 0 ? textFace.width('    ') : 0
    this.width = this.#textStart + textWidth + this.#space + this.#valueWidth
  }

  /** Places the rows down from `top`. Short of room, texts are cut before values are. */
  place(x: number, top: number, width: number): void {
    const sheet = this.#sheet
    const { textFace, figureFace } = sheet
    const height = textFace.lineHeight
    const side = iconSize * height
    const room = width - this.#textStart
    if (room < 0) return
    const textRoom = room - this.#space - this.#valueWidth
    this.#rows.forEach(({ icon, rank, text, value }, i) => {
      const y = top + i * height
      sheet.write(rank, x + this.#rankWidth - rank.width, y, height)
      if (icon !== null) {
        const iconY = y + (height - side) / 2
        sheet.icons.push({ icon, x: x + this.#iconStart, y: iconY, width: side, height: side })
      }
      sheet.write(textFace.fit(text, textRoom), x + this.#textStart, y, height)
      const figure = figureFace.fit(value, room)
      sheet.write(figure, x + width - figure.width, y, height)
    })
  }
}
