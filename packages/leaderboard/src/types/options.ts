import type { ColorInput } from '@rtskit/common/text'
import type { ColumnOptions, ColumnValues } from './columns'

/** Which parts of a board are shown. */
export interface BoardStyle {
  /** The title. Default: `true`. */
  readonly showLabel: boolean
  /** Players' names, before their rows' labels. Default: `true`. */
  readonly showNames: boolean
  /** Rows' values, or the columns and their headings. Default: `true`. */
  readonly showValues: boolean
  /** Rows' icons. Default: `true`. */
  readonly showIcons: boolean
  /** A column of ranks. Default: `false`. */
  readonly showRanks: boolean
}

/** How to create a {@link Leaderboard}. */
export interface BoardOptions<Key extends string = string> {
  /** The title, stored through `resolveString`. Default: none. */
  readonly label?: string
  /** Up to 64 columns, which are shown in place of each row's `value`. Default: none. */
  readonly columns?: readonly ColumnOptions<Key>[]
  /** Any part of its style. */
  readonly style?: Partial<BoardStyle>
}

/** A row's fields. A field that is left out keeps its default or its present value. */
export interface RowFields<Key extends string = string> {
  /** Stored through `resolveString`. Default: empty. */
  readonly label?: string
  /** Any finite number. Default: 0. */
  readonly value?: number
  /** Its numbers in the board's columns. Default: all are missing. */
  readonly values?: ColumnValues<Key>
  /** The player that the row belongs to, or `null` for none. Default: `null`. */
  readonly player?: number | null
  /** The host's name for a picture, or `null` for the player's own. Default: `null`. */
  readonly icon?: string | null
  /** With `null`, the theme's colour is used. Default: `null`. */
  readonly labelColor?: ColorInput | null
  /** With `null`, the board's colour is used. Default: `null`. */
  readonly valueColor?: ColorInput | null
  /** Default: `true`. */
  readonly showLabel?: boolean
  /** The board's `showValues` must be on too. Default: `true`. */
  readonly showValue?: boolean
  /** The board's `showIcons` must be on too. Default: `true`. */
  readonly showIcon?: boolean
}

/** How a player appears in their rows. */
export interface PlayerLook {
  /** Always plain text. Default: none. */
  readonly name?: string
  /** The name's colour. Default: the theme's. */
  readonly color?: ColorInput | null
  /** The host's name for a picture, for rows that have none of their own. Default: none. */
  readonly icon?: string | null
}
