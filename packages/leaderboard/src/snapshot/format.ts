import { type Shape, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import type { Color } from '@rtskit/common/text'
import type { VisibilityState } from '@rtskit/common/views'
import { type Cells, missing, noCells } from '../columns/cells'
import { columnFormats, fieldKeys } from '../columns/columns'
import { sortDirections } from '../order/sort-order'
import type { Look } from '../players/look'
import type { Column } from '../types/columns'
import type { BoardStyle } from '../types/options'
import type { SortDirection, SortKeys } from '../types/order'

/** In `SavedRows.players`, a row that has no player. */
export const noPlayer = -1

// A cell of `SavedRows.flags` is the sum of the flags that are on.
export const showLabelFlag = 1
export const showValueFlag = 2
export const showIconFlag = 4

/** The fields that few rows have. */
export interface SavedExtras {
  /** The row's index on its board. */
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
  readonly columns: readonly Column[]
  /** The order that it is kept in. It is empty if there is none. */
  readonly order: SortKeys
  /** Neighbours that tie on all of these keys share a rank. */
  readonly rankKeys: readonly string[]
  readonly visibility: VisibilityState
  readonly rows: SavedRows
  /** For each column, the number of each row, or `null` where it is missing. */
  readonly cells: readonly (readonly (number | null)[])[]
}

/** The layout of a snapshot. Each list is in ascending order of id or player. */
export interface SavedBoards {
  readonly kind: 'leaderboards'
  readonly version: 2
  readonly nextId: number
  readonly nextRowId: number
  readonly boards: readonly SavedBoard[]
  readonly assignments: readonly { readonly player: number; readonly board: number }[]
  /** The id of the board of players who have no assignment. */
  readonly defaultBoard: number | null
  readonly looks: readonly (Look & { readonly player: number })[]
}

/** Format 1 has no columns and no default board. A board has at most one sort key. */
interface Format1Board extends Omit<SavedBoard, 'columns' | 'order' | 'rankKeys' | 'cells'> {
  readonly order: { readonly key: string; readonly direction: SortDirection } | null
}

interface Format1 extends Omit<SavedBoards, 'version' | 'boards' | 'defaultBoard'> {
  readonly version: 1
  readonly boards: readonly Format1Board[]
}

type ShapesOf<Layout> = { readonly [Key in keyof Layout]: Shape<Layout[Key]> }

/** The shapes of the fields that both formats have, in a board and at the root. */
function sharedFields(): {
  board: ShapesOf<Omit<Format1Board, 'order'>>
  root: ShapesOf<Omit<Format1, 'version' | 'boards'>>
} {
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
  const board = {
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
    visibility: shape.visibility(),
    rows,
  }
  const root = {
    kind: shape.oneOf('leaderboards'),
    nextId: shape.counter(),
    nextRowId: shape.counter(),
    assignments: shape.arrayOf(shape.object({ player: whole, board: whole })),
    looks: shape.arrayOf(shape.object({ player: whole, name: shape.string(), color, icon })),
  }
  return { board, root }
}

function format1Shape(): Shape<Format1> {
  const { board, root } = sharedFields()
  const order = shape.orNull(
    shape.object({ key: shape.oneOf(...fieldKeys), direction: shape.oneOf(...sortDirections) }),
  )
  return shape.object<Format1>({
    ...root,
    version: shape.oneOf(1),
    boards: shape.arrayOf(shape.object<Format1Board>({ ...board, order })),
  })
}

function format2Shape(): Shape<SavedBoards> {
  const { board, root } = sharedFields()
  const text = shape.string()
  const column = shape.object({ key: text, title: text, format: shape.oneOf(...columnFormats) })
  return shape.object<SavedBoards>({
    ...root,
    version: shape.oneOf(2),
    boards: shape.arrayOf(
      shape.object<SavedBoard>({
        ...board,
        columns: shape.arrayOf(column),
        order: shape.arrayOf(shape.tuple(text, shape.oneOf(...sortDirections))),
        rankKeys: shape.arrayOf(text),
        cells: shape.arrayOf(shape.arrayOf(shape.orNull(shape.finite()))),
      }),
    ),
    defaultBoard: shape.orNull(shape.whole()),
  })
}

const format1: SnapshotFormat<Format1> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'leaderboards',
  version: 1,
  shape: format1Shape,
})

function migrate(earlier: unknown): SavedBoards {
  const snapshot = format1.read(earlier)
  const boards = snapshot.boards.map(({ order, ...board }) => ({
    ...board,
    columns: [],
    order: order ? [[order.key, order.direction] as const] : [],
    rankKeys: ['value'],
    cells: [],
  }))
  return { ...snapshot, version: 2, boards, defaultBoard: null }
}

export const format: SnapshotFormat<SavedBoards> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'leaderboards',
  version: 2,
  shape: format2Shape,
  migrate,
})

/** Returns the cells of a board's row. */
export function cellsAt({ cells }: SavedBoard, index: number): Cells {
  return cells.length === 0 ? noCells : cells.map((column) => column[index] ?? missing)
}
