import type { Input } from '../parsers/input'
import type { ParseContext } from '../parsers/parse-context'
import { readCells } from '../parsers/slk-cells'
import { readRows } from '../parsers/slk-rows'
import { failWithoutHeader, findHeader, type IsField } from './header'
import type { Table } from './table'

/** An SLK file leaves out empty cells, so a small file can describe a vast grid. */
const maxGridCells = 10_000_000

/** Reads an SLK file. */
export function slkTables(input: Input, context: ParseContext, isField: IsField): Table[] {
  const cells = readCells(input, context)
  context.failOnNote()
  const columnOf = (cell: number): number => (cells.places[2 * cell] as number) - 1
  const found = readRows(cells, context)
  const width = found.reduce((most, row) => Math.max(most, columnOf(row.at(-1) ?? 0) + 1), 0)
  context.checkLimit(0, width * found.length, maxGridCells, 'cells, counting the empty ones')
  const rows = found.map((row) => {
    const texts = new Array<string>(width).fill('')
    for (const cell of row) {
      const value = cells.values.get(cell)
      texts[columnOf(cell)] = typeof value === 'boolean' ? `${value}`.toUpperCase() : `${value}`
    }
    return texts
  })
  const header = findHeader(rows, isField).row
  if (header < 0) failWithoutHeader(context)

  function lineOf(row: number, column: number): number {
    const inRow = found[header + row]
    const cell = inRow?.findLast((each) => columnOf(each) === column) ?? inRow?.[0] ?? 0
    return cells.places[2 * cell + 1] as number
  }
  return [{ file: context.file, format: 'slk', rows: rows.slice(header), lineOf }]
}
