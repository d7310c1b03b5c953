import { show } from '@rtskit/common/checks'
import { type Cell, plainName, type Table } from './table'

// Sheets also have rows that are not units. None of them may become one.

/** A comment, or the fence around a table that was copied from Markdown. */
const skipped = /^\s*(#(\s|$)|\/\/|```)/

/** Blank rows, comments and copies of the header hold no data. */
export function holdsData({ rows }: Table, index: number, idColumn: number): boolean {
  const row = rows[index] ?? []
  const first = row.find((text) => text?.trim())
  if (first === undefined || (first === row[0] && skipped.test(first))) return false
  if (!/^\s*(id|research)\s*$/i.test(row[idColumn] ?? '')) return true
  const header = rows[0] ?? []
  const isHeading = (text = '', at = idColumn): boolean =>
    plainName(text) === plainName(header[at] ?? '')
  return !row.every(isHeading)
}

const countFilled = (row: Table['rows'][number] = []): number =>
  row.filter((text) => text?.trim()).length

/** Refuses a row of totals, and a row that has only a few words where its id should be. */
export function checkIsUnitRow(id: string, cell: Cell): void {
  const { rows, format } = cell.table
  if (format === 'ini') return
  const isTotal = /^((grand |sub)?totals?|sum|average):?$/i.test(id)
  if (
    isTotal ||
    (id.includes(' ') && countFilled(rows[cell.row]) === 1 && countFilled(rows[0]) > 1)
  ) {
    cell.fail(
      `has ${show(id)}, which looks like ${isTotal ? 'a row of totals' : 'a note'}; start the row with "# " to skip it`,
    )
  }
}
