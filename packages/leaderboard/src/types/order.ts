/**
 * A row's field, or the key of a column. Labels compare by UTF-16 code unit, never by locale. A row
 * with no player sorts as -1. A row with no value in a column comes last in both directions.
 */
export type SortKey<ColumnKey extends string = never> = 'value' | 'player' | 'label' | ColumnKey

/** In both directions, rows that tie keep their order. */
export type SortDirection = 'ascending' | 'descending'

/** Several keys, each with its direction. A key decides only between rows that tie on those before. */
export type SortKeys<ColumnKey extends string = string> = readonly (readonly [
  key: SortKey<ColumnKey>,
  direction: SortDirection,
])[]

/** The order that a board is kept in. */
export interface SortOrder {
  /** What rows are compared by first. */
  readonly key: string
  /** Which end comes first. */
  readonly direction: SortDirection
  /** The further keys, if there are any. */
  readonly thenBy?: SortKeys
}
