import { type Shape, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import type { Color } from '@rtskit/common/text'
import type { VisibilityState } from '@rtskit/common/views'
import { sortDirections, sortKeys } from '../order/sort-order'
import type { Look } from '../players/look'
import type { BoardStyle } from '../types/options'
import type { SortOrder } from '../types/order'

/** In `SavedRows.players`, a row that has no player. */
export const noPlayer = -1

// A cell of `SavedRows.flags` is the sum of the flags that are on.
export const showLabelFlag = 1
export const showValueFlag = 2
export const showIconFlag = 4

/** The fields that few rows have. */
export interface SavedExtras {
  /** The row's index in the columns. */
  readonly index: number
  readonly icon: string | null
  readonly labelColor: Color | null
  readonly valueColor: Color | null
}

/** A board's rows in order, with one array for each field. */
export interface SavedRows {
  readonly ids: readonly number[]
  readonly labels: readonly string[]
  readonly values: readonly number[]
  readonly players: readonly number[]
  readonly flags: readonly number[]
  /** Only for the rows that have a colour or an icon, by ascending index. */
  readonly extras: readonly SavedExtras[]
}

/** One board. Its title and labels have already been through `resolveString`. */
export interface SavedBoard {
  readonly id: number
  readonly label: string
  readonly labelColor: Color | null
  readonly valueColor: Color | null
  readonly style: BoardStyle
  readonly size: number | null
  readonly window: number | null
  readonly order: SortOrder | null
  readonly visibility: VisibilityState
  readonly rows: SavedRows
}

/** The layout of a snapshot. Each list is in ascending order of id or player. */
export interface SavedBoards {
  readonly kind: 'leaderboards'
  readonly version: 1
  readonly nextId: number
  readonly nextRowId: number
  readonly boards: readonly SavedBoard[]
  readonly assignments: readonly { readonly player: number; readonly board: number }[]
  readonly looks: readonly (Look & { readonly player: number })[]
}

function boardsShape(): Shape<SavedBoards> {
  const whole = shape.whole()
  const flag = shape.boolean()
  const color = shape.orNull(shape.color())
  const icon = shape.orNull(shape.string())
  const rows = shape.object<SavedRows>({
    ids: shape.arrayOf(whole),
    labels: shape.arrayOf(shape.string()),
    values: shape.arrayOf(shape.finite()),
    players: shape.arrayOf(shape.whole(noPlayer)),
    flags: shape.arrayOf(shape.whole(0, showLabelFlag + showValueFlag + showIconFlag)),
    extras: shape.arrayOf(
      shape.object({ index: whole, icon, labelColor: color, valueColor: color }),
    ),
  })
  const board = shape.object<SavedBoard>({
    id: whole,
    label: shape.string(),
    labelColor: color,
    valueColor: color,
    style: shape.object({
      showLabel: flag,
      showNames: flag,
      showValues: flag,
      showIcons: flag,
      showRanks: flag,
    }),
    size: shape.orNull(whole),
    window: shape.orNull(whole),
    order: shape.orNull(
      shape.object({ key: shape.oneOf(...sortKeys), direction: shape.oneOf(...sortDirections) }),
    ),
    visibility: shape.visibility(),
    rows,
  })
  return shape.object<SavedBoards>({
    kind: shape.oneOf('leaderboards'),
    version: shape.oneOf(1),
    nextId: shape.counter(),
    nextRowId: shape.counter(),
    boards: shape.arrayOf(board),
    assignments: shape.arrayOf(shape.object({ player: whole, board: whole })),
    looks: shape.arrayOf(shape.object({ player: whole, name: shape.string(), color, icon })),
  })
}

export const format: SnapshotFormat<SavedBoards> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'leaderboards',
  version: 1,
  shape: boardsShape,
})
