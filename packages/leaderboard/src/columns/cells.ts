import { checkFinite, checkRecord, reject, withoutNegativeZero } from '@rtskit/common/checks'
import type { Column, ColumnValues } from '../types/columns'
import { columnIndex } from './columns'

/** A row's number in each column, or `missing`. A change makes a new array. */
export type Cells = readonly number[]

/** Changes to some cells. A cell that is `undefined` stays as it is. */
export type CellChanges = readonly (number | undefined)[]

/** A cell with no value. It is a number, so that engines store the cells without boxes. */
export const missing = Number.NaN

export const isMissing: (cell: number) => boolean = Number.isNaN

export const noCells: Cells = []

/** Returns the cells of a new row. */
export function missingCells(columns: readonly Column[]): Cells {
  return columns.length === 0 ? noCells : Array.from(columns, () => missing)
}

function rejectKey(key: string, columns: readonly Column[]): never {
  const known = columns.map((column) => JSON.stringify(column.key)).join(', ') || 'it has none'
  return reject('each key of values', `one of the board's columns (${known})`, key)
}

/** Checks the host's values, and puts them in the order of the columns. */
export function toCellChanges(values: ColumnValues, columns: readonly Column[]): CellChanges {
  if (typeof values === 'number') {
    throw new TypeError(`values must be an object, got ${values}. Did you mean "value"?`)
  }
  checkRecord(values, 'values')
  const changes = new Array<number | undefined>(columns.length)
  for (const key of Object.keys(values)) {
    const index = columnIndex(columns, key)
    if (index < 0) rejectKey(key, columns)
    const value = values[key]
    if (value === undefined) continue
    if (value !== null && !Number.isFinite(value)) checkFinite(value, `values.${key}`)
    changes[index] = value === null ? missing : withoutNegativeZero(value)
  }
  return changes
}

export function changesCells(cells: Cells, changes: CellChanges): boolean {
  for (let i = 0; i < cells.length; i++) {
    if (changes[i] !== undefined && !Object.is(changes[i], cells[i])) return true
  }
  return false
}

export function withChanges(cells: Cells, changes: CellChanges): Cells {
  // Unlike `map`, this keeps every row's array of one kind, which makes comparing them faster.
  const changed = cells.slice()
  for (let i = 0; i < changed.length; i++) changed[i] = changes[i] ?? (cells[i] as number)
  return changed
}

/** Returns the cells by their columns' keys, without the missing ones. */
export function toValues(cells: Cells, columns: readonly Column[]): Record<string, number> {
  const entries = columns.map(({ key }, i) => [key, cells[i] as number] as const)
  return Object.freeze(Object.fromEntries(entries.filter(([, cell]) => !isMissing(cell))))
}
