import fc from 'fast-check'
import { expect, it } from 'vitest'
import { throughJson } from '../../common/test/damage'
import { Leaderboards } from '../src'
import { columns, scores, setUp } from './setup'

const keys = ['value', 'player', 'label']
const directions = ['ascending', 'descending']
const pick = (all, n) => all[n % all.length]
const fieldsFrom = (n) => ({
  value: n % 23,
  player: n % 11 === 0 ? null : n % 7,
  label: `${n % 13}`,
})

const rankOf = (rows, i) => (rows[i].value === rows[i - 1]?.value ? rankOf(rows, i - 1) : i + 1)

it('keeps a long board as a stable sort after every change would, with its lookups', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'update', 'remove'),
    fc.nat(),
    fc.integer({ min: 1, max: 150 }),
  )
  const order = fc.tuple(fc.constantFrom(...keys, null), fc.constantFrom(...directions))
  fc.assert(
    fc.property(
      order,
      fc.array(step, { minLength: 6, maxLength: 10 }),
      ([key, direction], steps) => {
        const { board } = setUp()
        board.keepSorted(key, direction)
        const sign = direction === 'ascending' ? 1 : -1
        const compare = (a, b) =>
          ((a[key] ?? -1) > (b[key] ?? -1)) - ((a[key] ?? -1) < (b[key] ?? -1))
        const model = []
        for (const [action, seed, count] of [['add', 0, 400], ...steps]) {
          for (let i = 0; i < count; i++) {
            const fields = fieldsFrom(seed + i * 31)
            // One place is hit again and again, so that some stretches empty and others fill.
            const at = seed % model.length
            if (action === 'add') model.push(board.add(fields))
            else if (action === 'update') model[at]?.update(fields)
            else model.splice(at, 1)[0]?.remove()
            if (key) model.sort((a, b) => sign * compare(a, b))
            const probe = pick(model, seed + i * 97)
            if (probe && model[probe.index] !== probe)
              expect.fail(`row ${probe.id} has the wrong index`)
            if (probe && probe.rank !== rankOf(model, probe.index))
              expect.fail(`row ${probe.id} has the wrong rank`)
          }
          const ids = model.map(({ id }) => id)
          expect(board.rows.map(({ id }) => id)).toEqual(ids)
          expect(model.map((_, i) => board.rowAt(i).id)).toEqual(ids)
          expect(model.map(({ rank }) => rank)).toEqual(model.map((_, i) => rankOf(model, i)))
          for (let player = 0; player < 7; player++) {
            expect(board.rowOf(player)?.id).toBe(model.find((row) => row.player === player)?.id)
          }
        }
      },
    ),
    { numRuns: 40 },
  )
})

const players = [0, 1, 2]
const rowOf = (board, n) => pick(board.rows, n)
const moves = {
  add: (board, n) => board.add(fieldsFrom(n)),
  cell: (board, n) => {
    const column = pick(board.columns, n)
    if (column)
      rowOf(board, n >> 2)?.update({ values: { [column.key]: pick([null, 1, 2], n >> 4) } })
  },
  sortByTwo: (board, n) =>
    board[pick(['sort', 'keepSorted'], n)]([
      [pick(board.columns, n >> 1)?.key ?? 'value', pick(directions, n >> 3)],
      [pick(['player', 'label'], n >> 4), 'ascending'],
    ]),
  setDefault: (board, n, boards) => boards.setDefault(n % 5 === 0 ? null : board),
  update: (board, n) => rowOf(board, n)?.update(fieldsFrom(n >> 2)),
  dress: (board, n) =>
    rowOf(board, n)?.update({
      [pick(['showLabel', 'showValue', 'showIcon'], n)]: n % 2 === 0,
      [pick(['labelColor', 'valueColor'], n >> 1)]: pick([null, '#ff0000', '#00ff00'], n >> 2),
      icon: pick([null, 'axe'], n >> 3),
    }),
  remove: (board, n) => rowOf(board, n)?.remove(),
  clear: (board) => board.clear(),
  sort: (board, n) => board.sort(pick(keys, n), pick(directions, n)),
  keepSorted: (board, n) => board.keepSorted(pick(keys, n), pick(directions, n)),
  style: (board, n) => board.setStyle({ [pick(Object.keys(board.style), n)]: n % 2 === 0 }),
  color: (board, n) =>
    board[pick(['setLabelColor', 'setValueColor'], n)](pick([null, '#0000ff', '#ffffff'], n)),
  size: (board, n) => board[pick(['setSize', 'setWindow'], n)](pick([null, 0, 1, 2, 3], n)),
  display: (board, n) => board.display(n % 3 > 0, players[n % 4]),
  assign: (board, n, boards) => boards.assign(pick(players, n), n % 5 === 0 ? null : board),
  look: (_, n, boards) =>
    boards.setPlayer(n % 3, pick([{}, { name: 'Red', color: '#ff0000' }, { icon: 'orc' }], n >> 2)),
  leave: (_, n, boards) => boards.removePlayer(n % 7),
  create: (_, n, boards) =>
    boards.create({ label: `${n % 2}`, columns: columns.slice(n % 4) }).display(true),
  destroy: (board, _, boards) => boards.all().length > 1 && board.destroy(),
}

it('shows what a late joiner would see, announces every change, and keeps unchanged views', () => {
  const move = fc.constantFrom(
    'add',
    'add',
    'update',
    'cell',
    'save',
    'load',
    ...Object.keys(moves),
  )
  const script = fc.array(fc.tuple(move, fc.nat(9999), fc.nat(2)), {
    minLength: 20,
    maxLength: 60,
    size: 'max',
  })
  fc.assert(
    fc.property(script, (steps) => {
      const { boards, changes } = setUp(scores(3, 1, 3, 2))
      boards.create({ columns, style: { showRanks: true } }).add({ player: 2 })
      const saves = [boards.snapshot()]
      for (const [name, n, which] of steps) {
        const before = players.map((player) => boards.view(player))
        changes.length = 0
        if (name === 'save') saves.push(boards.snapshot())
        else if (name === 'load') boards.restore(pick(saves, n))
        else moves[name](pick(boards.all(), which), n, boards)
        const joiner = new Leaderboards()
        joiner.restore(throughJson(boards.snapshot()))
        expect(JSON.stringify(joiner.snapshot())).toBe(JSON.stringify(boards.snapshot()))
        for (const player of players) {
          const view = boards.view(player)
          const text = JSON.stringify(view)
          expect(text).toBe(JSON.stringify(joiner.view(player)))
          const heard = changes.includes(player) || changes.includes(undefined)
          expect(text === JSON.stringify(before[player]) ? view === before[player] : heard).toBe(
            true,
          )
        }
      }
    }),
  )
})
