import { columnIndex, fieldKeys, sortKeysOf } from '../columns/columns'
import { maxBoards, maxColumns, maxRows } from '../limits'
import { comparerFor, type SortFields } from '../order/sort-order'
import { cellsAt, format, type SavedBoard, type SavedBoards, type SavedRows } from './format'

function checkRowFields(rows: SavedRows, path: string): void {
  const count = rows.ids.length
  for (const name of ['labels', 'values', 'players', 'flags'] as const) {
    if (rows[name].length !== count)
      format.refuse(`${path}.${name}`, `an array of ${count}`, rows[name])
  }
  const indexes = rows.extras.map(({ index }) => index)
  format.checkAscending(indexes, 0, count, (i) => `${path}.extras.${i}.index`)
}

/** `seen` holds the ids of the earlier boards' rows. This board's ids are added to it. */
function checkRowIds({ ids }: SavedRows, path: string, nextRowId: number, seen: Set<number>): void {
  if (seen.size + ids.length > maxRows) {
    format.refuse(`${path}.ids`, `at most ${maxRows} rows on all boards together`, ids)
  }
  const expected = `an id from 1 and below ${nextRowId} that no other row has`
  format.checkCells(`${path}.ids`, ids, expected, (id) => {
    const sizeBefore = seen.size
    seen.add(id)
    return id > 0 && id < nextRowId && seen.size > sizeBefore
  })
}

function checkColumns({ columns, cells, rows }: SavedBoard, path: string): void {
  if (columns.length > maxColumns) {
    format.refuse(`${path}.columns`, `at most ${maxColumns} columns`, columns)
  }
  if (cells.length !== columns.length) {
    format.refuse(`${path}.cells`, `an array of ${columns.length}`, cells)
  }
  const keys = sortKeysOf(columns)
  for (const [i, { key }] of columns.entries()) {
    if (keys.indexOf(key) < fieldKeys.length + i) {
      format.refuse(`${path}.columns.${i}.key`, 'a key that is not taken', key)
    }
    if (cells[i]?.length !== rows.ids.length) {
      format.refuse(`${path}.cells.${i}`, `an array of ${rows.ids.length}`, cells[i])
    }
  }
}

function checkSortKeys({ columns, order, rankKeys }: SavedBoard, path: string): void {
  const known = sortKeysOf(columns)
  const check = (name: string, keys: readonly string[]): void =>
    format.checkCells(
      `${path}.${name}`,
      keys,
      'a sort key that is used once',
      (key, i) => known.includes(key) && keys.indexOf(key) === i,
    )
  check(
    'order',
    order.map(([key]) => key),
  )
  check('rankKeys', rankKeys)
}

function checkOrder(board: SavedBoard, path: string): void {
  const { order, columns, rows, cells } = board
  if (!order[0]) return
  const [key, direction] = order[0]
  const compare = comparerFor(order, columns)
  let before: SortFields | undefined
  const isInOrder = (_: unknown, i: number): boolean => {
    const row = {
      value: rows.values[i] as number,
      player: rows.players[i],
      label: rows.labels[i] as string,
      cells: cellsAt(board, i),
    }
    const follows = !before || compare(before, row) <= 0
    before = row
    return follows
  }
  // An error points at the first key's value in the row that is out of place.
  const index = columnIndex(columns, key)
  const field = `${key}s` as 'values' | 'players' | 'labels'
  const place = index < 0 ? `rows.${field}` : `cells.${index}`
  const values = cells[index] ?? rows[field]
  format.checkCells<unknown>(`${path}.${place}`, values, `${direction} order`, isInOrder)
}

/** Returns the input if its shape is right and its parts agree, and throws otherwise. */
export function checkSnapshot(input: unknown): SavedBoards {
  const snapshot = format.read(input)
  const ids = snapshot.boards.map(({ id }) => id)
  format.checkIds(ids, snapshot.nextId, maxBoards, (i) => `boards.${i}.id`)

  const rowIds = new Set<number>()
  for (const [i, board] of snapshot.boards.entries()) {
    const path = `boards.${i}`
    checkRowIds(board.rows, `${path}.rows`, snapshot.nextRowId, rowIds)
    checkRowFields(board.rows, `${path}.rows`)
    checkColumns(board, path)
    checkSortKeys(board, path)
    checkOrder(board, path)
  }

  for (const name of ['assignments', 'looks'] as const) {
    const players = snapshot[name].map(({ player }) => player)
    format.checkAscending(players, 0, 2 ** 53, (i) => `${name}.${i}.player`)
  }
  const boardIds = new Set(ids)
  for (const [i, { board }] of snapshot.assignments.entries()) {
    if (!boardIds.has(board)) format.refuse(`assignments.${i}.board`, "a saved board's id", board)
  }
  const { defaultBoard } = snapshot
  if (defaultBoard !== null && !boardIds.has(defaultBoard)) {
    format.refuse('defaultBoard', "a saved board's id", defaultBoard)
  }
  return snapshot
}
