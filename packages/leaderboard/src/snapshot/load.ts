import { toColorOrNull } from '@rtskit/common/text'
import type { VisibilityState } from '@rtskit/common/views'
import { Board } from '../boards/board'
import type { BoardsState } from '../boards/boards-state'
import { defaultStyle, mergeStyle } from '../boards/style'
import { toColumns } from '../columns/columns'
import { rankingBy } from '../order/ranks'
import { toOrder } from '../order/sort-order'
import { outOfDate, Row } from '../rows/row'
import { checkSnapshot } from './check'
import {
  cellsAt,
  noPlayer,
  type SavedBoard,
  type SavedBoards,
  showIconFlag,
  showLabelFlag,
  showValueFlag,
} from './format'

function loadSettings(board: Board, saved: SavedBoard): void {
  board.label = saved.label
  board.labelColor = toColorOrNull(saved.labelColor)
  board.valueColor = toColorOrNull(saved.valueColor)
  board.style = mergeStyle(defaultStyle, saved.style)
  board.size = saved.size
  board.window = saved.window
  const columns = toColumns(saved.columns)
  const order = saved.order.length > 0 ? toOrder(saved.order, undefined, columns) : null
  board.columns = columns
  board.ordered.setOrder(order, rankingBy(saved.rankKeys, columns))
  board.revision++
}

function loadRows(board: Board, rows: readonly Row[], savedBoard: SavedBoard): void {
  const saved = savedBoard.rows
  rows.forEach((row, i) => {
    const player = saved.players[i] as number
    const flags = saved.flags[i] as number
    row.board = board
    row.label = saved.labels[i] as string
    row.value = saved.values[i] as number
    row.cells = cellsAt(savedBoard, i)
    row.player = player === noPlayer ? undefined : player
    row.showLabel = (flags & showLabelFlag) !== 0
    row.showValue = (flags & showValueFlag) !== 0
    row.showIcon = (flags & showIconFlag) !== 0
    row.icon = row.labelColor = row.valueColor = null
    row.viewRevision = row.rankRevision = row.indexRevision = outOfDate
  })
  for (const { index, icon, labelColor, valueColor } of saved.extras) {
    const row = rows[index] as Row
    row.icon = icon
    row.labelColor = toColorOrNull(labelColor)
    row.valueColor = toColorOrNull(valueColor)
  }
  board.ordered.reset(rows)
}

/** Returns the object for each saved row, in the order of the snapshot. */
function findRows(state: BoardsState<Board>, snapshot: SavedBoards, anyBoard: Board): Row[] {
  const ids: number[] = []
  for (const { rows } of snapshot.boards) for (const id of rows.ids) ids.push(id)
  return state.rows.load(
    ids,
    snapshot.nextRowId,
    // `loadRows` gives each row its real board.
    (id) => new Row(anyBoard, id),
    (row) => {
      row.chunk = undefined
    },
  )
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(state: BoardsState<Board>, input: unknown): void {
  const snapshot = checkSnapshot(input)
  const boards = state.boards.load(
    snapshot.boards.map(({ id }) => id),
    snapshot.nextId,
    (id) => new Board(state, id),
    (board) => board.release(),
  )
  const rows = findRows(state, snapshot, boards[0] as Board)
  const visibilities = new Map<Board, VisibilityState>()
  let start = 0
  boards.forEach((board, i) => {
    const saved = snapshot.boards[i] as SavedBoard
    const end = start + saved.rows.ids.length
    loadSettings(board, saved)
    loadRows(board, rows.slice(start, end), saved)
    visibilities.set(board, saved.visibility)
    start = end
  })
  state.rowsByPlayer.clear()
  for (const row of rows) state.rowsByPlayer.add(row)

  const assignments = new Map<number, Board>()
  for (const { player, board } of snapshot.assignments) {
    assignments.set(player, state.boards.get(board) as Board)
  }
  const defaultBoard = boards.find(({ id }) => id === snapshot.defaultBoard)
  state.viewers.reset(visibilities, assignments, defaultBoard)
  state.looks.clear()
  for (const { player, name, color, icon } of snapshot.looks) {
    state.looks.set(player, { name, color: toColorOrNull(color), icon })
  }
}
