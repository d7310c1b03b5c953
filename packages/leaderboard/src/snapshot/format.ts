import {
  type Color,
  cellsSchema,
  colorSchema,
  counterSchema,
  oneOfSchema,
  stringSchema,
  type VisibilityState,
  visibilitySchema,
  wholeSchema,
} from '@rtskit/common'
import * as v from 'valibot'
import { sortDirections, sortKeys } from '../order'
import type { BoardStyle, SortOrder } from '../types/board'

/** A board's rows, as columns, in the board's order. */
export interface SavedRows {
  /** Each row's id. */
  readonly ids: readonly number[]
  /** Its label, already resolved. */
  readonly labels: readonly string[]
  /** Its value. */
  readonly values: readonly number[]
  /** Its player, or -1 for none. */
  readonly players: readonly number[]
  /** The sum of 1 for `showLabel`, 2 for `showValue` and 4 for `showIcon`. */
  readonly flags: readonly number[]
  /** The rows that have a colour or an icon, by ascending index. */
  readonly extras: readonly {
    /** The row's place in the columns. */
    readonly index: number
    /** Its own icon. */
    readonly icon: string | null
    /** Its label's colour. */
    readonly labelColor: Color | null
    /** Its value's colour. */
    readonly valueColor: Color | null
  }[]
}

/** One board, as saved. */
export interface SavedBoard {
  /** Its id. */
  readonly id: number
  /** Its title, already resolved. */
  readonly label: string
  /** The title's colour. */
  readonly labelColor: Color | null
  /** The values' colour. */
  readonly valueColor: Color | null
  /** Which parts are shown. */
  readonly style: BoardStyle
  /** Its requested size. */
  readonly size: number | null
  /** How many rows its window shows. */
  readonly window: number | null
  /** The order that it is kept in. */
  readonly order: SortOrder | null
  /** Who it is displayed to. */
  readonly visibility: VisibilityState
  /** Its rows. */
  readonly rows: SavedRows
}

/** The whole state of {@link Leaderboards}. Plain data that survives `JSON.stringify`. */
export interface LeaderboardsSnapshot {
  /** Which class it belongs to. */
  readonly kind: 'leaderboards'
  /** The format. */
  readonly version: 1
  /** The id of the next board. */
  readonly nextId: number
  /** The id of the next row. */
  readonly nextRowId: number
  /** By ascending id. */
  readonly boards: readonly SavedBoard[]
  /** The players who have a board, ascending. */
  readonly assignments: readonly {
    /** The player. */
    readonly player: number
    /** The board's id. */
    readonly board: number
  }[]
  /** The players who have a name, a colour or an icon, ascending. */
  readonly looks: readonly {
    /** The player. */
    readonly player: number
    /** Their name. */
    readonly name: string
    /** Its colour. */
    readonly color: Color | null
    /** Their icon. */
    readonly icon: string | null
  }[]
}

export function snapshotSchema(): v.GenericSchema<unknown, LeaderboardsSnapshot> {
  const whole = wholeSchema()
  const color = v.nullable(colorSchema())
  const icon = v.nullable(stringSchema())
  const flag = oneOfSchema(true, false)
  const board = v.strictObject({
    id: whole,
    label: stringSchema(),
    labelColor: color,
    valueColor: color,
    style: v.strictObject({
      showLabel: flag,
      showNames: flag,
      showValues: flag,
      showIcons: flag,
      showRanks: flag,
    }),
    size: v.nullable(whole),
    window: v.nullable(whole),
    order: v.nullable(
      v.strictObject({ key: oneOfSchema(...sortKeys), direction: oneOfSchema(...sortDirections) }),
    ),
    visibility: visibilitySchema(),
    rows: v.strictObject({
      ids: cellsSchema<number>(),
      labels: cellsSchema<string>(),
      values: cellsSchema<number>(),
      players: cellsSchema<number>(),
      flags: cellsSchema<number>(),
      extras: v.array(v.strictObject({ index: whole, icon, labelColor: color, valueColor: color })),
    }),
  })
  return v.strictObject({
    kind: oneOfSchema('leaderboards'),
    version: oneOfSchema(1),
    nextId: counterSchema(),
    nextRowId: counterSchema(),
    boards: v.array(board),
    assignments: v.array(v.strictObject({ player: whole, board: whole })),
    looks: v.array(v.strictObject({ player: whole, name: stringSchema(), color, icon })),
  })
}
