import { ownColor, Visibility } from '@rtskit/common'
import { Board } from '../board'
import type { Hall } from '../hall'
import { Row } from '../row'
import { checkSnapshot } from './check'
import type { SavedBoard, SavedRows } from './format'

function loadRows(board: Board, rows: readonly Row[], saved: SavedRows): void {
  rows.forEach((row, i) => {
    const player = saved.players[i] as number
    const flags = saved.flags[i] as number
    row.board = board
    row.label = saved.labels[i] as string
    row.value = saved.values[i] as number
    row.player = player < 0 ? undefined : player
    row.showLabel = (flags & 1) > 0
    row.showValue = (flags & 2) > 0
    row.showIcon = (flags & 4) > 0
    row.icon = row.labelColor = row.valueColor = null
    row.look = row.rankRevision = -1
    board.hall.rowsByPlayer.add(row)
  })
  for (const { index, icon, labelColor, valueColor } of saved.extras) {
    rows[index]?.assign({
      icon,
      labelColor: ownColor(labelColor),
      valueColor: ownColor(valueColor),
    })
  }
  board.table.reset(rows)
}

function loadBoard(board: Board, saved: SavedBoard): void {
  board.label = saved.label
  board.labelColor = ownColor(saved.labelColor)
  board.valueColor = ownColor(saved.valueColor)
  board.style = Object.freeze(saved.style)
  board.size = saved.size
  board.window = saved.window
  board.table.order = Object.freeze(saved.order)
  board.audience.reset(new Visibility(saved.visibility))
  for (const player of saved.visibility.except) board.hall.exceptions.toggle(player, board, true)
  board.restyle()
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(hall: Hall, input: unknown): void {
  const snapshot = checkSnapshot(input)
  const boards = hall.boards.load(
    snapshot.boards.map(({ id }) => id),
    snapshot.nextId,
    (id) => new Board(hall, id),
    (board) => board.release(),
  )
  const rowIds: number[] = []
  for (const { rows } of snapshot.boards) for (const id of rows.ids) rowIds.push(id)
  const rows = hall.rows.load(
    rowIds,
    snapshot.nextRowId,
    // Each is given its own board below.
    (id) => new Row(boards[0] as Board, id),
    (row) => {
      row.chunk = undefined
    },
  )
  hall.rowsByPlayer.clear()
  hall.exceptions.clear()
  let start = 0
  boards.forEach((board, i) => {
    const saved = snapshot.boards[i] as SavedBoard
    const end = start + saved.rows.ids.length
    loadBoard(board, saved)
    loadRows(board, rows.slice(start, end), saved.rows)
    start = end
  })

  const unassigned = new Set(hall.assignments.keys())
  for (const { player, board } of snapshot.assignments) {
    hall.assign(player, hall.boards.get(board))
    unassigned.delete(player)
  }
  for (const player of unassigned) hall.assign(player, undefined)
  hall.looks.clear()
  for (const { player, name, color, icon } of snapshot.looks) {
    hall.looks.set(player, { name, color: ownColor(color), icon })
  }
}
