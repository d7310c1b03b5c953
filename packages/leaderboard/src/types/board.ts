import type { Color, ColorInput } from '@rtskit/common'
import type { LeaderboardRow, RowFields } from './row'

/** Labels compare by UTF-16 code unit, never by locale. A row with no player sorts as -1. */
export type SortKey = 'value' | 'player' | 'label'

/** Either way, equal rows stay as they were. */
export type SortDirection = 'ascending' | 'descending'

/** The order that a board is kept in. */
export interface SortOrder {
  /** What rows are compared by. */
  readonly key: SortKey
  /** Which end comes first. */
  readonly direction: SortDirection
}

/** Which parts of a board are shown. */
export interface BoardStyle {
  /** The title. Default: `true`. */
  readonly showLabel: boolean
  /** Players' names, before their rows' labels. Default: `true`. */
  readonly showNames: boolean
  /** Rows' values. Default: `true`. */
  readonly showValues: boolean
  /** Rows' icons. Default: `true`. */
  readonly showIcons: boolean
  /** A column of ranks. Default: `false`. */
  readonly showRanks: boolean
}

/** How to create a {@link Leaderboard}. */
export interface BoardOptions {
  /** The title, stored through `resolveString`. Default: none. */
  readonly label?: string
  /** Any part of its style. */
  readonly style?: Partial<BoardStyle>
}

/**
 * A title and rows. A player sees it when it is both assigned and displayed to them. Once it is
 * destroyed it reads as empty, and its methods throw, except `destroy`.
 */
export interface Leaderboard {
  /** From 1. {@link Leaderboards.get} finds it by this, also after a restore. */
  readonly id: number
  /** The title. */
  readonly label: string
  /** The title's colour; `null` leaves it to the theme. */
  readonly labelColor: Color | null
  /** The colour of values that have none of their own; `null` leaves it to the theme. */
  readonly valueColor: Color | null
  /** Which parts are shown. */
  readonly style: BoardStyle
  /** The most rows that anyone is shown, or `null` for all. */
  readonly size: number | null
  /** How many leading rows are shown beside the viewer's own, or `null` for all. */
  readonly window: number | null
  /** The order that it is kept in, if any. */
  readonly order: SortOrder | null
  /** Every row, in order. The array is frozen, and made again when read after rows have moved. */
  readonly rows: readonly LeaderboardRow[]
  /** How many rows it has. */
  readonly rowCount: number
  /** Whether `destroy` or a restore has ended it. */
  readonly destroyed: boolean
  /** Adds a row at the end or, if the board is kept sorted, after the rows that it ties with. */
  add(fields?: RowFields): LeaderboardRow
  /** This board's row with this id, unless it has been removed. */
  get(id: number): LeaderboardRow | undefined
  /** The row at an index from 0. Throws if there is none. */
  rowAt(index: number): LeaderboardRow
  /** A player's first row. */
  rowOf(player: number): LeaderboardRow | undefined
  /** Removes every row, and keeps all else. */
  clear(): void
  /** Sorts once, stably, and ends any `keepSorted`. The default direction is ascending. */
  sort(key: SortKey, direction?: SortDirection): void
  /**
   * Sorts now, and from now on gives the order that a stable sort after each change would. With
   * `null` it stops. The default direction is ascending.
   */
  keepSorted(key: SortKey | null, direction?: SortDirection): void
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
  /** Ends it and its rows for good, and unassigns it. A second call does nothing. */
  destroy(): void
}
