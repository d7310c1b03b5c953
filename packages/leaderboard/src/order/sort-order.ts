import { checkOneOf, reject } from '@rtskit/common/checks'
import { type Cells, isMissing } from '../columns/cells'
import { columnIndex, sortKeysOf } from '../columns/columns'
import type { Column } from '../types/columns'
import type { SortDirection, SortKey, SortKeys, SortOrder } from '../types/order'

/** The fields of a row that decide its place and its rank. */
export interface SortFields {
  readonly value: number
  readonly player: number | undefined
  readonly label: string
  readonly cells: Cells
}

/** Returns a negative number if `a` comes first, a positive one if `b` does, and 0 for a tie. */
export type Compare = (a: SortFields, b: SortFields) => number

/** Checked sort keys, and the function that compares by them. */
export interface Order {
  readonly keys: SortKeys
  readonly compare: Compare
}

export const sortDirections = ['ascending', 'descending'] as const

export const byValue: Compare = (a, b) => a.value - b.value
const byPlayer: Compare = (a, b) => (a.player ?? -1) - (b.player ?? -1)
const byLabel: Compare = (a, b) => (a.label < b.label ? -1 : a.label === b.label ? 0 : 1)

function bothWays(key: SortKey, up: Compare, down: Compare): Record<SortDirection, Order> {
  return {
    ascending: { keys: [[key, 'ascending']], compare: up },
    descending: { keys: [[key, 'descending']], compare: down },
  }
}

/** These are made once, because a script may sort again after every score. */
const fieldOrders: Record<SortKey, Record<SortDirection, Order>> = {
  value: /* @__PURE__ */ bothWays('value', byValue, (a, b) => byValue(b, a)),
  player: /* @__PURE__ */ bothWays('player', byPlayer, (a, b) => byPlayer(b, a)),
  label: /* @__PURE__ */ bothWays('label', byLabel, (a, b) => byLabel(b, a)),
}

/** A missing cell comes last, whatever the sign. */
function compareCells(a: number, b: number, sign: number): number {
  if (a === b) return 0
  if (a < b) return -sign
  return a > b ? sign : Number(isMissing(a)) - Number(isMissing(b))
}

/** One key of a sort. `column` is -1 for a row's own field, which `compareField` then compares. */
interface Step {
  readonly column: number
  readonly sign: number
  readonly compareField: Compare | undefined
}

/** The keys must already have been checked. */
export function comparerFor(keys: SortKeys, columns: readonly Column[]): Compare {
  const only = keys.length === 1 ? keys[0] : undefined
  if (only && columnIndex(columns, only[0]) < 0)
    return fieldOrders[only[0] as SortKey][only[1]].compare
  const steps = keys.map(([key, direction]): Step => {
    const column = columnIndex(columns, key)
    const compareField = column < 0 ? fieldOrders[key as SortKey][direction].compare : undefined
    return { column, sign: direction === 'ascending' ? 1 : -1, compareField }
  })
  return (a, b) => {
    for (let i = 0; i < steps.length; i++) {
      const { column, sign, compareField } = steps[i] as Step
      const result = compareField
        ? compareField(a, b)
        : compareCells(a.cells[column] as number, b.cells[column] as number, sign)
      if (result !== 0) return result
    }
    return 0
  }
}

function toPair(key: unknown, given: unknown, columns: readonly Column[]): SortKeys[number] {
  const direction = given === undefined ? 'ascending' : given
  checkOneOf(key, sortKeysOf(columns), 'key')
  checkOneOf(direction, sortDirections, 'direction')
  return [key, direction]
}

/** Checks and copies the arguments of a sort. `direction` belongs to a single key. */
export function toOrder(
  by: string | SortKeys,
  direction: SortDirection | undefined,
  columns: readonly Column[],
): Order {
  const isField = by === 'value' || by === 'player' || by === 'label'
  if (isField && (direction === 'ascending' || direction === 'descending')) {
    return fieldOrders[by][direction]
  }
  if (!Array.isArray(by)) {
    const keys = [toPair(by, direction, columns)]
    return { keys, compare: comparerFor(keys, columns) }
  }
  if (by.length === 0) reject('keys', 'at least one [key, direction] pair', by)
  if (direction !== undefined) reject('direction', 'left out when each key has its own', direction)
  const keys: SortKeys[number][] = []
  for (const pair of by) {
    if (!Array.isArray(pair) || pair.length > 2) reject('each key', 'a [key, direction] pair', pair)
    if (keys.some(([key]) => key === pair[0])) reject('key', 'used only once in a sort', pair[0])
    keys.push(toPair(pair[0], pair[1], columns))
  }
  return { keys, compare: comparerFor(keys, columns) }
}

/** Returns an order in the form that the host reads. */
export function describeOrder({ keys }: Order): SortOrder {
  const [first, ...thenBy] = keys.map(([key, direction]) =>
    Object.freeze([key, direction] as const),
  )
  const [key, direction] = first as SortKeys[number]
  return Object.freeze({ key, direction, ...(thenBy[0] && { thenBy: Object.freeze(thenBy) }) })
}

/** A copy to compare with after the row has changed. */
export function copySortFields({ value, player, label, cells }: SortFields): SortFields {
  return { value, player, label, cells }
}
