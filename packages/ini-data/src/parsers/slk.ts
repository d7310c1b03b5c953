import { show } from '@rtskit/common/checks'
import type { Diagnostic } from '../errors'
import type { Input, ParseOptions } from './input'
import { ParseContext } from './parse-context'
import { readCells } from './slk-cells'
import { type Row, readRows } from './slk-rows'
import type { SlkValue } from './slk-values'
import type { Entry } from './values'

/** A parsed SLK table. Its first row names the columns, and its first column names the rows. */
export interface SlkFile {
  /** The columns' names, from the left. */
  readonly columns: readonly string[]
  /** The rows' ids, from the top. */
  readonly ids: readonly string[]
  /** Whether it ends in an `E` record. If not, its last row may be cut short. */
  readonly complete: boolean
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A cell, or `undefined` if it is empty. The id must match exactly; the column ignores case. */
  get(id: string, column: string): SlkValue | undefined
  /** A cell as text, with its line. With `broken: true`, `#VALUE!` and `#REF!` are returned too. */
  entry(id: string, column: string, options?: { readonly broken?: boolean }): Entry | undefined
  /** A row's cells by column name, without the empty ones. */
  row(id: string): Map<string, SlkValue> | undefined
}

/** Whether a cell holds what a spreadsheet writes when its formula fails. */
export function isBrokenFormula(value: SlkValue): boolean {
  return value === '#VALUE!' || value === '#REF!'
}

/**
 * Parses a SYLK spreadsheet. `_`, `-`, `#VALUE!` and `#REF!` are empty cells.
 *
 * @returns The table, whose cells are found by row id and column name.
 * @throws A `DataError` if the file is damaged, or is past a limit.
 * @example
 * ```ts
 * import { parseSlk } from '@rtskit/ini-data'
 *
 * const table = parseSlk('ID;P\nC;X1;Y1;K"id"\nC;X2;K"cost"\nC;X1;Y2;K"tower"\nC;X2;K90\nE')
 * table.get('tower', 'cost') // 90
 * ```
 */
export function parseSlk(input: Input, options?: ParseOptions): SlkFile {
  const context: ParseContext = new ParseContext(options)
  const cells = readCells(input, context)
  const { places } = cells
  const columnOf = (cell = 0): number => places[2 * cell] as number
  const lineOf = (cell = 0): number => places[2 * cell + 1] as number
  const isBroken = (cell: number): boolean => isBrokenFormula(cells.values.get(cell))
  const [header = new Int32Array(), ...body] = readRows(cells, context)

  const names: string[] = []
  const columns = new Map<string, number>()
  for (const cell of header) {
    const name = String(cells.values.get(cell)).trim()
    if (columns.has(name.toLowerCase())) {
      context.note(lineOf(cell), `column ${show(name)} is repeated; ignored`)
    } else {
      columns.set(name.toLowerCase(), columnOf(cell))
      names[columnOf(cell)] = name
    }
  }

  /** Finds a row's cell in a column. If the file sets it twice, the last one is used. */
  function find(row: Row | undefined, column: number): number | undefined {
    if (!row) return undefined
    let low = 0
    for (let high = row.length; high - low > 1; ) {
      const middle = (low + high) >> 1
      if (columnOf(row[middle]) > column) high = middle
      else low = middle
    }
    return columnOf(row[low]) === column ? row[low] : undefined
  }

  const rows = new Map<string, Row>()
  for (const row of body) {
    const cell = find(row, columnOf(header[0]))
    const id = cell === undefined || isBroken(cell) ? '' : String(cells.values.get(cell)).trim()
    if (!id) context.note(lineOf(row[0]), 'a row has no id; ignored')
    else if (rows.has(id)) context.note(lineOf(cell), `row ${show(id)} is repeated; ignored`)
    else rows.set(id, row)
  }

  function cellAt(id: string, name: string): number | undefined {
    const column = columns.get(name.toLowerCase())
    return column && find(rows.get(id), column)
  }
  return {
    columns: Object.freeze(Object.values(names)),
    ids: Object.freeze([...rows.keys()]),
    complete: cells.complete,
    diagnostics: Object.freeze(context.diagnostics),
    get(id, column): SlkValue | undefined {
      const cell = cellAt(id, column)
      return cell === undefined || isBroken(cell) ? undefined : cells.values.get(cell)
    },
    entry(id, column, { broken = false } = {}): Entry | undefined {
      const cell = cellAt(id, column)
      if (cell === undefined || (!broken && isBroken(cell))) return undefined
      return {
        file: context.file,
        line: lineOf(cell),
        key: names[columnOf(cell)] as string,
        value: `${cells.values.get(cell)}`,
        items: undefined,
      }
    },
    row(id): Map<string, SlkValue> | undefined {
      const row = rows.get(id)
      if (!row) return row
      const named = new Map<string, SlkValue>()
      for (const cell of row) {
        const name = names[columnOf(cell)]
        if (name && !isBroken(cell)) named.set(name, cells.values.get(cell))
      }
      return named
    },
  }
}
