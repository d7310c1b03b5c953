import type { Board } from '../boards/board'
import type { BoardsState } from '../boards/boards-state'
import { isMissing } from '../columns/cells'
import type { Row } from '../rows/row'
import {
  noPlayer,
  type SavedBoard,
  type SavedBoards,
  type SavedExtras,
  type SavedRows,
  showIconFlag,
  showLabelFlag,
  showValueFlag,
} from './format'

function flagsOf({ showLabel, showValue, showIcon }: Row): number {
  return (
    (showLabel ? showLabelFlag : 0) +
    (showValue ? showValueFlag : 0) +
    (showIcon ? showIconFlag : 0)
  )
}

function saveRows(rows: readonly Row[]): SavedRows {
  const extras: SavedExtras[] = []
  rows.forEach(({ icon, labelColor, valueColor }, index) => {
    if (icon !== null || labelColor || valueColor) {
      extras.push({ index, icon, labelColor, valueColor })
    }
  })
  return {
    ids: rows.map((row) => row.id),
    labels: rows.map((row) => row.label),
    values: rows.map((row) => row.value),
    players: rows.map((row) => row.player ?? noPlayer),
    flags: rows.map(flagsOf),
    extras,
  }
}

function saveColumn(rows: readonly Row[], index: number): (number | null)[] {
  return rows.map(({ cells }) => {
    const cell = cells[index] as number
    return isMissing(cell) ? null : cell
  })
}

function saveBoard(board: Board): SavedBoard {
  const { id, label, labelColor, valueColor, style, size, window, columns, ordered } = board
  const rows = ordered.list.first(board.rowCount)
  return {
    id,
    label,
    labelColor,
    valueColor,
    style,
    size,
    window,
    columns,
    order: ordered.keptOrder?.keys.map(([key, direction]) => [key, direction] as const) ?? [],
    rankKeys: [...ordered.ranking.keys],
    visibility: board.audience.visibility.save(),
    rows: saveRows(rows),
    cells: columns.map((_, index) => saveColumn(rows, index)),
  }
}

function sortedByPlayer<Value>(map: ReadonlyMap<number, Value>): [number, Value][] {
  return [...map].sort(([a], [b]) => a - b)
}

export function save({ boards, rows, viewers, looks }: BoardsState<Board>): SavedBoards {
  return {
    kind: 'leaderboards',
    version: 2,
    nextId: boards.save(),
    nextRowId: rows.save(),
    boards: Array.from(boards.items.values(), saveBoard),
    assignments: sortedByPlayer(viewers.assignments).map(([player, { id }]) => ({
      player,
      board: id,
    })),
    defaultBoard: viewers.defaultBoard?.id ?? null,
    looks: sortedByPlayer(looks).map(([player, { name, color, icon }]) => ({
      player,
      name,
      color,
      icon,
    })),
  }
}
