/** How a column writes its numbers. `'time'` takes ms, and writes 64,250 as `1:04.250`. */
export type ColumnFormat = 'number' | 'time'

/** How to create a {@link Column}. */
export interface ColumnOptions<Key extends string = string> {
  /** Its name in a row's `values` and in a sort. It cannot be `value`, `label` or `player`. */
  readonly key: Key
  /** Its heading, stored through `resolveString`. Default: the key. */
  readonly title?: string
  /** Default: `'number'`, which goes through `formatValue`. */
  readonly format?: ColumnFormat
}

/** One of the numbers that each row of a board can have, such as kills or a best lap. */
export interface Column<Key extends string = string> {
  /** Its name in a row's `values` and in a sort. */
  readonly key: Key
  /** Its heading. */
  readonly title: string
  /** How it writes its numbers. */
  readonly format: ColumnFormat
}

/** Finite numbers by column key. `null` removes a value, and a key that is left out keeps it. */
export type ColumnValues<Key extends string = string> = {
  readonly [Name in Key]?: number | null
}
