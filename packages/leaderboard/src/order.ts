import { checkOneOf } from '@rtskit/common'
import type { SortDirection, SortKey, SortOrder } from './types/board'

/** What rows are sorted by. */
export interface Sortable {
  readonly value: number
  readonly player: number | undefined
  readonly label: string
}

/** Negative if `a` comes first, positive if `b` does, and 0 for a tie. */
export type Compare = (a: Sortable, b: Sortable) => number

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

export function toOrder(key: SortKey, direction: SortDirection): SortOrder {
  checkOneOf(key, sortKeys, 'key')
  checkOneOf(direction, sortDirections, 'direction')
  return Object.freeze({ key, direction })
}

export function comparer({ key, direction }: SortOrder): Compare {
  return comparers[key][direction]
}
