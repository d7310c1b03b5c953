import type { Column } from '../types/columns'
import { byValue, type Compare, comparerFor, type Order } from './sort-order'

/** Which neighbours share a rank: those that tie on all of `keys`, so that `compare` returns 0. */
export interface Ranking {
  readonly keys: readonly string[]
  readonly compare: Compare
}

export const valueRanking: Ranking = { keys: ['value'], compare: byValue }

/** Ranks by these keys. With none, it ranks by value. */
export function rankingBy(keys: readonly string[], columns: readonly Column[]): Ranking {
  if (keys.length === 0 || (keys.length === 1 && keys[0] === 'value')) return valueRanking
  const ascending = keys.map((key) => [key, 'ascending'] as const)
  return { keys: [...keys], compare: comparerFor(ascending, columns) }
}

/** Ranks by the sorted keys. But a board with one value and one sort key always ranks by value. */
export function rankingFor({ keys, compare }: Order, columns: readonly Column[]): Ranking {
  if (columns.length === 0 && keys.length === 1) return valueRanking
  return { keys: keys.map(([key]) => key), compare }
}

/** Whether the rows that tie in this order are exactly those that share a rank. */
export function decidesRanks({ keys }: Order, ranking: Ranking): boolean {
  return keys.length === ranking.keys.length && keys.every(([key], i) => key === ranking.keys[i])
}
