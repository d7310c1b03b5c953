import { steps } from '../budget'
import type { ParseContext } from './parse-context'
import type { Cells } from './slk-cells'

/** The indexes of a row's cells, from the left. */
export type Row = Int32Array

interface RowRuns {
  readonly y: number
  /** Indexes into `Cells.runs`. */
  readonly runs: number[]
  hasId: boolean
}

const maxRows = 100_000

/** Groups cells into rows, from the top. A row is usually one run of cells, but need not be. */
export function readRows({ count, places, runs }: Cells, context: ParseContext): Row[] {
  const startOf = (run: number): number => runs[run + 1] ?? count
  const columnOf = (cell: number): number => places[2 * cell] as number
  const lineOf = (cell: number): number => places[2 * cell + 1] as number
  const rows: RowRuns[] = []
  const open = new Map<number, RowRuns>()
  for (let run = 0; run < runs.length; run += 2) {
    const y = runs[run] as number
    const isId = columnOf(startOf(run)) === 1
    let row = open.get(y)
    // Optimised maps can give two units one row number.
    if (row && !(isId && row.hasId)) row.runs.push(run)
    else {
      row = { y, runs: [run], hasId: false }
      open.set(y, row)
      rows.push(row)
      context.spend(steps.record)
      context.checkLimit(lineOf(startOf(run)), rows.length, maxRows, 'rows')
    }
    row.hasId ||= isId
  }

  const order = new Int32Array(count)
  let filled = 0
  function cellsOf(row: RowRuns): Row {
    const first = filled
    let at = first
    for (const run of row.runs) {
      for (let cell = startOf(run), end = startOf(run + 2); cell < end; cell++) order[at++] = cell
    }
    filled = at
    const cells = order.subarray(first, at)
    return row.runs.length > 1 ? cells.sort((a, b) => columnOf(a) - columnOf(b)) : cells
  }
  return rows.sort((a, b) => a.y - b.y).map(cellsOf)
}
