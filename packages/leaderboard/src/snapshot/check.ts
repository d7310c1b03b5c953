import { maxBoards, maxRows } from '../limits'
import { comparerFor, type SortFields } from '../order/sort-order'
import type { SortOrder } from '../types/order'
import { format, type SavedBoards, type SavedRows } from './format'

function checkColumns(rows: SavedRows, path: string): void {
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

function checkOrder(rows: SavedRows, path: string, order: SortOrder): void {
  const compare = comparerFor(order)
  const fieldsAt = (i: number): SortFields => ({
    value: rows.values[i] as number,
    player: rows.players[i],
    label: rows.labels[i] as string,
  })
  const column = `${order.key}s` as const
  format.checkCells<unknown>(
    `${path}.${column}`,
    rows[column],
    `${order.direction} order`,
    (_, i) => i === 0 || compare(fieldsAt(i - 1), fieldsAt(i)) <= 0,
  )
}

/** Returns the input if its shape is right and its parts agree, and throws otherwise. */
export function checkSnapshot(input: unknown): SavedBoards {
  const snapshot = format.read(input)
  const ids = snapshot.boards.map(({ id }) => id)
  format.checkIds(ids, snapshot.nextId, maxBoards, (i) => `boards.${i}.id`)

  const rowIds = new Set<number>()
  for (const [i, { rows, order }] of snapshot.boards.entries()) {
    const path = `boards.${i}.rows`
    checkRowIds(rows, path, snapshot.nextRowId, rowIds)
    checkColumns(rows, path)
    if (order) checkOrder(rows, path, order)
  }

  for (const name of ['assignments', 'looks'] as const) {
    const players = snapshot[name].map(({ player }) => player)
    format.checkAscending(players, 0, 2 ** 53, (i) => `${name}.${i}.player`)
  }
  const boardIds = new Set(ids)
  for (const [i, { board }] of snapshot.assignments.entries()) {
    if (!boardIds.has(board)) format.refuse(`assignments.${i}.board`, "a saved board's id", board)
  }
  return snapshot
}
