import {
  checkOneOf,
  checkRecord,
  checkSpelling,
  checkString,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { type ResolveString, resolveText } from '@rtskit/common/text'
import { maxColumns } from '../limits'
import type { Column, ColumnOptions } from '../types/columns'

/** The fields that every row has and can be sorted by. No column may have one of these keys. */
export const fieldKeys = ['value', 'player', 'label'] as const

export const columnFormats = ['number', 'time'] as const

export const noColumns: readonly Column[] = /* @__PURE__ */ Object.freeze([])

const columnKeys: KnownKeys<ColumnOptions> = { key: 'string', title: 'string', format: 'string' }

/** Returns the index of the column that has this key, or -1. */
export function columnIndex(columns: readonly Column[], key: string): number {
  // A loop, because `findIndex` has no fast path for frozen arrays.
  for (let i = 0; i < columns.length; i++) if ((columns[i] as Column).key === key) return i
  return -1
}

/** Returns every key that a board with these columns can be sorted by. */
export function sortKeysOf(columns: readonly Column[]): readonly string[] {
  return columns.length === 0 ? fieldKeys : [...fieldKeys, ...columns.map(({ key }) => key)]
}

/** Checks the host's columns, and returns a frozen copy with every default filled in. */
export function toColumns(
  given: readonly ColumnOptions[],
  resolve?: ResolveString,
): readonly Column[] {
  if (!Array.isArray(given) || given.length > maxColumns) {
    reject('columns', `an array of at most ${maxColumns} columns`, given)
  }
  const columns: Column[] = []
  for (const [i, column] of (given as readonly ColumnOptions[]).entries()) {
    const name = `columns[${i}]`
    checkRecord(column, name)
    checkSpelling(column, columnKeys, name)
    const { key, title, format = 'number' } = column
    checkString(key, `${name}.key`)
    if (sortKeysOf(columns).includes(key)) {
      reject(`${name}.key`, `a key that is not "value", "player", "label" or another column's`, key)
    }
    checkOneOf(format, columnFormats, `${name}.format`)
    const heading = title === undefined ? key : resolveText(title, `${name}.title`, resolve)
    columns.push(Object.freeze({ key, title: heading, format }))
  }
  return columns.length === 0 ? noColumns : Object.freeze(columns)
}
