import type { Color, ColorInput } from '@rtskit/common'
import type { Leaderboard } from './board'

/** What a row can be given. One that is left out keeps its default, or its present value. */
export interface RowFields {
  /** Stored through `resolveString`. Default: empty. */
  readonly label?: string
  /** Any finite number. Default: 0. */
  readonly value?: number
  /** Whose row it is, or `null` for no one's. Default: no one's. */
  readonly player?: number | null
  /** The host's name for a picture, or `null` for the player's own. Default: `null`. */
  readonly icon?: string | null
  /** `null` leaves it to the theme. Default: `null`. */
  readonly labelColor?: ColorInput | null
  /** `null` leaves it to the board. Default: `null`. */
  readonly valueColor?: ColorInput | null
  /** Default: `true`. */
  readonly showLabel?: boolean
  /** The board's `showValues` must be on too. Default: `true`. */
  readonly showValue?: boolean
  /** The board's `showIcons` must be on too. Default: `true`. */
  readonly showIcon?: boolean
}

/** A row of a board, wherever sorting moves it. Once it is removed, `update` throws. */
export interface LeaderboardRow {
  /** From 1, and unique among all boards. {@link Leaderboard.get} finds it by this. */
  readonly id: number
  /** The board that it is on. */
  readonly board: Leaderboard
  /** Its text. */
  readonly label: string
  /** Its score or count. */
  readonly value: number
  /** Whose row it is. */
  readonly player: number | undefined
  /** The name of its own picture. */
  readonly icon: string | null
  /** `null` leaves it to the theme. */
  readonly labelColor: Color | null
  /** `null` leaves it to the board. */
  readonly valueColor: Color | null
  /** Whether its label is shown. */
  readonly showLabel: boolean
  /** Whether its value may be shown. */
  readonly showValue: boolean
  /** Whether its icon may be shown. */
  readonly showIcon: boolean
  /** Its place on the board, from 0; -1 once it is removed. */
  readonly index: number
  /** Its place from 1, shared by neighbours of equal value: 1, 2, 2, 4. It is 0 once removed. */
  readonly rank: number
  /** Whether it has been removed, or its board cleared or destroyed. */
  readonly destroyed: boolean
  /** Changes the given fields together. On a board that is kept sorted, the row moves at once. */
  update(fields: RowFields): void
  /** Takes it off the board for good. A second call does nothing. */
  remove(): void
}
