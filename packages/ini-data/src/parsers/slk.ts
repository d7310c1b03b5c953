import { show } from '@rtskit/common'
import type { Diagnostic } from '../problems'
import { type Input, type ParseOptions, Reading } from './input'
import { type Cells, readCells, type SlkValue } from './slk-cells'
import type { Entry } from './values'

/** A parsed SLK table. Its first row names the columns, and its first column names the rows. */
export interface SlkFile {
  /** The columns' names, from the left. */
  readonly columns: readonly string[]
  /** The rows' ids, from the top. */
  readonly ids: readonly string[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A cell, or `undefined` if it is empty. The id must match exactly; the column ignores case. */
  get(id: string, column: string): SlkValue | undefined
  /** A cell as text, with its line. */
  entry(id: string, column: string): Entry | undefined
  /** A row's cells by column name, without the empty ones. */
  row(id: string): Map<string, SlkValue> | undefined
}

/** The indexes of a row's cells, from the left. */
type Row = number[]

/** Groups cells into rows, from the top. */
function readRows({ values, places }: Cells): Row[] {
  const rows: Row[] = []
  const open = new Map<number, Row>()
  const named = new Set<Row>()
  const unsorted = new Set<Row>()
  let row: Row = []
  let lastY = 0
  let lastX = 0
  for (let cell = 0; cell < values.length; cell++) {
    const y = places[3 * cell] as number
    const x = places[3 * cell + 1] as number
    if (y !== lastY || x <= lastX) {
      const earlier = open.get(y)
      // Optimised maps can give two units one row number.
      if (earlier && !(x === 1 && named.has(earlier))) {
        row = earlier
        unsorted.add(row)
      } else {
        row = []
        rows.push(row)
        open.set(y, row)
      }
      if (x === 1) named.add(row)
    }
    row.push(cell)
    lastY = y
    lastX = x
  }
  const by = (part: number, a = 0, b = 0): number =>
    (places[3 * a + part] as number) - (places[3 * b + part] as number)
  for (const cells of unsorted) cells.sort((a, b) => by(1, a, b))
  return rows.sort((a, b) => by(0, a[0], b[0]))
}

/**
 * Parses a SYLK spreadsheet. `_`, `-`, `#VALUE!` and `#REF!` are empty cells.
 *
 * @example
 * ```ts
 * parseSlk(bytes).get('hfoo', 'goldcost') // 135
 * ```
 */
export function parseSlk(input: Input, options?: ParseOptions): SlkFile {
  const reading: Reading = new Reading(options)
  const text = reading.text(input)
  if (!/^\s*(ID\b|$)/.test(text)) reading.fail(1, 'not an SLK file, which starts with ID')
  const cells = readCells(text.endsWith('\n') ? text : `${text}\n`, reading)
  const { values, places } = cells
  const columnOf = (cell = 0): number => places[3 * cell + 1] as number
  const lineOf = (cell = 0): number => places[3 * cell + 2] as number
  const [header = [], ...body] = readRows(cells)

  const names: string[] = []
  const columns = new Map<string, number>()
  for (const cell of header) {
    const name = String(values[cell]).trim()
    if (columns.has(name.toLowerCase())) {
      reading.note(lineOf(cell), `column ${show(name)} is repeated; ignored`)
    } else {
      columns.set(name.toLowerCase(), columnOf(cell))
      names[columnOf(cell)] = name
    }
  }

  /** The last cell written there. */
  function find(row: Row | undefined, column = 0): number | undefined {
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
    const id = cell === undefined ? '' : String(values[cell]).trim()
    if (!id) reading.note(lineOf(row[0]), 'a row has no id; ignored')
    else if (rows.has(id)) reading.note(lineOf(cell), `row ${show(id)} is repeated; ignored`)
    else rows.set(id, row)
  }

  const cellAt = (id: string, column: string): number | undefined =>
    find(rows.get(id), columns.get(column.toLowerCase()))
  return {
    columns: Object.values(names),
    ids: [...rows.keys()],
    diagnostics: reading.diagnostics,
    get(id, column): SlkValue | undefined {
      const cell = cellAt(id, column)
      return cell === undefined ? cell : values[cell]
    },
    entry(id, column): Entry | undefined {
      const cell = cellAt(id, column)
      if (cell === undefined) return cell
      const key = names[columnOf(cell)] as string
      return {
        file: reading.file,
        line: lineOf(cell),
        key,
        value: `${values[cell]}`,
        items: undefined,
      }
    },
    row(id): Map<string, SlkValue> | undefined {
      const row = rows.get(id)
      if (!row) return row
      const named = new Map<string, SlkValue>()
      for (const cell of row) {
        const name = names[columnOf(cell)]
        if (name) named.set(name, values[cell] as SlkValue)
      }
      return named
    },
  }
}
