import type { Board } from '../board'
import type { Hall } from '../hall'
import type { Row } from '../row'
import type { LeaderboardsSnapshot, SavedBoard, SavedRows } from './format'

function saveRows(rows: readonly Row[]): SavedRows {
  const extras: SavedRows['extras'][number][] = []
  rows.forEach(({ icon, labelColor, valueColor }, index) => {
    if (icon !== null || labelColor || valueColor)
      extras.push({ index, icon, labelColor, valueColor })
  })
  return {
    ids: rows.map((row) => row.id),
    labels: rows.map((row) => row.label),
    values: rows.map((row) => row.value),
    players: rows.map((row) => row.player ?? -1),
    flags: rows.map((row) => +row.showLabel + 2 * +row.showValue + 4 * +row.showIcon),
    extras,
  }
}

function saveBoard(board: Board): SavedBoard {
  const { id, label, labelColor, valueColor, style, size, window, order } = board
  const visibility = board.visibility.save()
  const rows = saveRows(board.table.list.head(board.rowCount))
  return { id, label, labelColor, valueColor, style, size, window, order, visibility, rows }
}

function byPlayer<Value>(map: ReadonlyMap<number, Value>): [number, Value][] {
  return [...map].sort(([a], [b]) => a - b)
}

export function save({ boards, rows, assignments, looks }: Hall): LeaderboardsSnapshot {
  return {
    kind: 'leaderboards',
    version: 1,
    nextId: boards.save(),
    nextRowId: rows.save(),
    boards: Array.from(boards.items.values(), saveBoard),
    assignments: byPlayer(assignments).map(([player, board]) => ({ player, board: board.id })),
    looks: byPlayer(looks).map(([player, { name, color, icon }]) => ({
      player,
      name,
      color,
      icon,
    })),
  }
}
