import type { Color } from '@rtskit/common/text'
import type { Column } from './columns'

/** What one row shows. Whatever its style hides is empty or `null`, so it is safe to send. */
export interface LeaderboardRowView {
  /** The row's id. */
  readonly id: number
  /** The player that it belongs to. */
  readonly player: number | null
  /** Its place from 1, shared by ties; `null` unless the board shows ranks. */
  readonly rank: number | null
  /** The name of its picture, or of its player's. */
  readonly icon: string | null
  /** All of the left text: `name - label`, or whichever of them is not empty. */
  readonly text: string
  /** Its player's name. */
  readonly name: string
  /** Its player's colour, or `null` for the theme's. */
  readonly nameColor: Color | null
  /** Its label. */
  readonly label: string
  /** Its label's colour, or `null` for the theme's. */
  readonly labelColor: Color | null
  /** Its value. It is `null` on a board with columns. */
  readonly value: number | null
  /** Its value, through `formatValue`. */
  readonly valueText: string
  /** Its text in each of the view's `columns`. A missing value is `''`. */
  readonly cells: readonly string[]
  /** Its own colour or the board's, or `null` for the theme's. */
  readonly valueColor: Color | null
}

/** What a player's board shows. Frozen plain data. */
export interface LeaderboardView {
  /** The board's id. */
  readonly id: number
  /** Empty if it has none, or hides it. */
  readonly title: string
  /** The title's colour, or `null` for the theme's. */
  readonly titleColor: Color | null
  /** The columns, from left to right. It is empty if the board has none, or hides its values. */
  readonly columns: readonly Column[]
  /** The rows shown, in order. Each is the same object until what it shows changes. */
  readonly rows: readonly LeaderboardRowView[]
  /** The id of the viewer's first row, if it is among `rows`. */
  readonly ownRow: number | null
  /** Whether a window left rows out just before the last row, which is then the viewer's. */
  readonly gap: boolean
}
