import { checkOneOf } from '@rtskit/common/checks'
import type { SortDirection, SortKey, SortOrder } from '../types/order'

/** The fields of a row that decide its place and its rank. */
export interface SortFields {
  readonly value: number
  readonly player: number | undefined
  readonly label: string
}

/** Returns a negative number if `a` comes first, a positive one if `b` does, and 0 for a tie. */
export type Compare = (a: SortFields, b: SortFields) => number

export const sortKeys = ['value', 'player', 'label'] as const
export const sortDirections = ['ascending', 'descending'] as const

const byValue: Compare = (a, b) => a.value - b.value
const byPlayer: Compare = (a, b) => (a.player ?? -1) - (b.player ?? -1)
const byLabel: Compare = (a, b) => (a.label < b.label ? -1 : a.label === b.label ? 0 : 1)

const comparers: Record<SortKey, Record<SortDirection, Compare>> = {
  value: { ascending: byValue, descending: (a, b) => byValue(b, a) },
  player: { ascending: byPlayer, descending: (a, b) => byPlayer(b, a) },
  label: { ascending: byLabel, descending: (a, b) => byLabel(b, a) },
}

/** Checks the arguments of a sort, and returns them as a frozen order. */
export function toOrder(key: SortKey, direction: SortDirection): SortOrder {
  checkOneOf(key, sortKeys, 'key')
  checkOneOf(direction, sortDirections, 'direction')
  return Object.freeze({ key, direction })
}

export function comparerFor({ key, direction }: SortOrder): Compare {
  return comparers[key][direction]
}

/** A copy to compare with after the row has changed. */
export function copySortFields({ value, player, label }: SortFields): SortFields {
  return { value, player, label }
}

/** Whether two rows share a rank when they are next to each other. */
export function sharesRank(a: SortFields, b: SortFields): boolean {
  return a.value === b.value
}

/** Whether the rows that tie in this order are exactly those that share a rank. */
export function decidesRanks(order: SortOrder): boolean {
  return order.key === 'value'
}
