import type { Color, ColorInput } from '@rtskit/common/text'
import type { Column } from './columns'
import type { BoardStyle, RowFields } from './options'
import type { SortDirection, SortKey, SortKeys, SortOrder } from './order'

/**
 * A title and rows. A player sees it when it is their board and is displayed to them. Once it is
 * destroyed it reads as empty, and its methods throw, except `destroy`. `Key` is a column's key.
 */
export interface Leaderboard<Key extends string = string> {
  /** From 1. {@link Leaderboards.get} finds it by this, also after a restore. */
  readonly id: number
  /** The title. */
  readonly label: string
  /** The title's colour, or `null` for the theme's. */
  readonly labelColor: Color | null
  /** The colour of values that have none of their own, or `null` for the theme's. */
  readonly valueColor: Color | null
  /** Its columns, from left to right. A board with one value has none. */
  readonly columns: readonly Column<Key>[]
  /** Which parts are shown. */
  readonly style: BoardStyle
  /** The most rows that anyone is shown, or `null` for all. */
  readonly size: number | null
  /** How many leading rows are shown beside the viewer's own, or `null` for all. */
  readonly window: number | null
  /** The order that it is kept in, if any. */
  readonly order: SortOrder | null
  /** Every row, in order. The array is frozen, and made again when read after rows have moved. */
  readonly rows: readonly LeaderboardRow<Key>[]
  /** How many rows it has. */
  readonly rowCount: number
  /** Whether `destroy` or a restore has destroyed it. */
  readonly destroyed: boolean
  /**
   * Adds a row at the end or, if the board is kept sorted, after the rows that it ties with.
   *
   * @returns The new row.
   * @throws If a value is not finite, or the board has no column with its key.
   * @example
   * ```ts continued Leaderboards
   * const row = board.add({ label: 'Red', player: 1, value: 5 })
   * row.rank // 1
   * ```
   */
  add(fields?: RowFields<Key>): LeaderboardRow<Key>
  /** This board's row with this id, unless it has been removed. */
  get(id: number): LeaderboardRow<Key> | undefined
  /** The row at an index from 0. Throws if there is none. */
  rowAt(index: number): LeaderboardRow<Key>
  /** A player's first row. */
  rowOf(player: number): LeaderboardRow<Key> | undefined
  /** Removes every row, and keeps everything else. */
  clear(): void
  /** Sorts once, stably, and ends any `keepSorted`. The default direction is ascending. */
  sort(by: SortKey<Key> | SortKeys<Key>, direction?: SortDirection): void
  /**
   * Sorts now, and keeps the order that a stable sort after each change would give. `null` stops
   * this. The default direction is ascending.
   *
   * @throws If a key is unknown or repeated.
   * @example
   * ```ts continued Leaderboards
   * board.keepSorted('value', 'descending')
   * board.keepSorted([['value', 'descending'], ['label', 'ascending']])
   * ```
   */
  keepSorted(by: SortKey<Key> | SortKeys<Key> | null, direction?: SortDirection): void
  /** Stores the title, through `resolveString`. */
  setLabel(label: string): void
  /** Sets the title's colour, or with `null` clears it. */
  setLabelColor(color: ColorInput | null): void
  /** Sets the colour of values that have none of their own, or with `null` clears it. */
  setValueColor(color: ColorInput | null): void
  /** Changes the given parts of its style. */
  setStyle(style: Partial<BoardStyle>): void
  /** Shows only the first `size` rows, or with `null` all. It removes none. */
  setSize(size: number | null): void
  /** Shows the first `top` rows and then the viewer's own, if that is lower; with `null`, all. */
  setWindow(top: number | null): void
  /** Shows or hides it for one player, or with no player for everyone. It is hidden at first. */
  display(shown: boolean, player?: number): void
  /** Whether it is displayed to this player, or with no player to everyone. */
  isDisplayed(player?: number): boolean
  /** Destroys it and its rows, and unassigns it. A second call does nothing. */
  destroy(): void
}

/** A row of a board, wherever sorting moves it. Once it is removed, `update` throws. */
export interface LeaderboardRow<Key extends string = string> {
  /** From 1, and unique among all boards. {@link Leaderboard.get} finds it by this. */
  readonly id: number
  /** The board that it is on. */
  readonly board: Leaderboard<Key>
  /** Its text. */
  readonly label: string
  /** Its score or count. */
  readonly value: number
  /** Its numbers by column key, in a new frozen object. A missing value is left out. */
  readonly values: { readonly [Name in Key]?: number }
  /** The player that it belongs to. */
  readonly player: number | undefined
  /** The name of its own picture. */
  readonly icon: string | null
  /** Its label's colour, or `null` for the theme's. */
  readonly labelColor: Color | null
  /** Its value's colour, or `null` for the board's. */
  readonly valueColor: Color | null
  /** Whether its label is shown. */
  readonly showLabel: boolean
  /** Whether its value may be shown. */
  readonly showValue: boolean
  /** Whether its icon may be shown. */
  readonly showIcon: boolean
  /** Its place on the board, from 0; -1 once it is removed. */
  readonly index: number
  /**
   * Its place from 1, or 0 once it is removed. Neighbours that tie on every key of the latest sort
   * share it: 1, 2, 2, 4. With no columns and at most one sort key, equal values share it.
   */
  readonly rank: number
  /** Whether it has been removed, or its board cleared or destroyed. */
  readonly destroyed: boolean
  /**
   * Changes the given fields together. On a board that is kept sorted, the row moves at once.
   *
   * @throws If a field is not valid, or the row has been removed.
   * @example
   * ```ts continued Leaderboards
   * board.rowOf(0)?.update({ value: 4 })
   * ```
   */
  update(fields: RowFields<Key>): void
  /** Removes it from the board. A second call does nothing. */
  remove(): void
}
