/** Labels compare by UTF-16 code unit, never by locale. A row with no player sorts as -1. */
export type SortKey = 'value' | 'player' | 'label'

/** In both directions, rows that tie keep their order. */
export type SortDirection = 'ascending' | 'descending'

/** The order that a board is kept in. */
export interface SortOrder {
  /** What rows are compared by. */
  readonly key: SortKey
  /** Which end comes first. */
  readonly direction: SortDirection
}
