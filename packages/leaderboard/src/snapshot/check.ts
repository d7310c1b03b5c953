import { isWhole, parseSnapshot, SnapshotChecker } from '@rtskit/common'
import { mostBoards, mostRows } from '../hall'
import { comparer, type Sortable } from '../order'
import { type LeaderboardsSnapshot, type SavedBoard, snapshotSchema } from './format'

let schema: ReturnType<typeof snapshotSchema> | undefined

function checkRows(
  check: SnapshotChecker,
  { rows, order }: SavedBoard,
  path: string,
  isNewId: (id: number) => boolean,
): void {
  const { ids, labels, values, players, flags, extras } = rows
  const count = ids.length
  check.column(
    `${path}.ids`,
    ids,
    count,
    `a new id below nextRowId, of at most ${mostRows}`,
    isNewId,
  )
  check.column(`${path}.labels`, labels, count, 'a string', (label) => typeof label === 'string')
  check.column(`${path}.values`, values, count, 'a finite number', Number.isFinite)
  check.column(`${path}.players`, players, count, 'a player or -1', (p) => p === -1 || isWhole(p))
  check.column(
    `${path}.flags`,
    flags,
    count,
    'a whole number to 7',
    (sum) => isWhole(sum) && sum <= 7,
  )
  const indexes = extras.map(({ index }) => index)
  check.ascending(indexes, 0, count, (i) => `${path}.extras.${i}.index`)
  if (!order) return
  const compare = comparer(order)
  const at = (i: number): Sortable => ({
    value: values[i] as number,
    player: players[i],
    label: labels[i] as string,
  })
  const name = `${order.key}s` as const
  check.column<unknown>(
    `${path}.${name}`,
    rows[name],
    count,
    `${order.direction} order`,
    (_, i) => i === 0 || compare(at(i - 1), at(i)) <= 0,
  )
}

/** Gives a snapshot whose shape is right and whose parts agree, or throws. */
export function checkSnapshot(input: unknown): LeaderboardsSnapshot {
  schema ??= snapshotSchema()
  const snapshot = parseSnapshot('leaderboards', 1, schema, input)
  const { boards, nextId, nextRowId } = snapshot
  const check = new SnapshotChecker('leaderboards')
  const ids = boards.map(({ id }) => id)
  check.ids(ids, nextId, mostBoards, (i) => `boards.${i}.id`)

  const rowIds = new Set<number>()
  const isNewId = (id: number): boolean => {
    const count = rowIds.size
    return (
      isWhole(id) && id > 0 && id < nextRowId && count < mostRows && rowIds.add(id).size > count
    )
  }
  for (const [i, board] of boards.entries()) checkRows(check, board, `boards.${i}.rows`, isNewId)

  for (const name of ['assignments', 'looks'] as const) {
    const players = snapshot[name].map(({ player }) => player)
    check.ascending(players, 0, 2 ** 53, (i) => `${name}.${i}.player`)
  }
  const boardIds = new Set(ids)
  for (const [i, { board }] of snapshot.assignments.entries()) {
    if (!boardIds.has(board)) check.refuse(`assignments.${i}.board`, "a board's id", board)
  }
  return snapshot
}
