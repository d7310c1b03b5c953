import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Leaderboards } from '../src'
import { setUpColumns } from './setup'

const killsThenDeaths = [
  ['kills', 'descending'],
  ['deaths', 'ascending'],
]

describe('cells', () => {
  it('change one at a time, and a missing one shows nothing', () => {
    const { boards, rows, shown } = setUpColumns([{ kills: 3, deaths: 1 }])
    rows[0].update({ values: { kills: 4, deaths: undefined } })
    expect([shown('cells'), rows[0].values]).toEqual([[['4', '1', '']], { kills: 4, deaths: 1 }])
    rows[0].update({ values: { kills: null, deaths: -0 } })
    expect([shown('cells'), rows[0].values]).toEqual([[['', '0', '']], { deaths: 0 }])
    const { columns, rows: views } = boards.view(0)
    expect(columns.map(({ title }) => title)).toEqual(['K', 'D', 'Best'])
    expect(views[0]).toMatchObject({ value: null, valueText: '' })
    expect([columns, columns[0], views[0].cells].every(Object.isFrozen)).toBe(true)
  })

  it.each([
    [64_250, '1:04.250'],
    [0, '0:00.000'],
    [59_999.6, '1:00.000'],
    [3_723_004, '1:02:03.004'],
    [-1500, '-0:01.500'],
    [-0.2, '0:00.000'],
  ])('show a time of %d ms as %s', (lap, text) => {
    expect(setUpColumns([{ lap }]).shown('cells')).toEqual([['', '', text]])
  })

  it("go through the host's formatter, except times, and headings through resolveString", () => {
    const { boards, shown } = setUpColumns([{ kills: 3, lap: 1000 }], {
      formatValue: (value, row, column) => `${row.label} ${column} ${value}`,
      resolveString: (text) => text.toLowerCase(),
    })
    expect(shown('cells')).toEqual([['a kills 3', '', '0:01.000']])
    expect(boards.view(0).columns[2].title).toBe('best')
  })

  it('are not sent while the row or the board hides its values', () => {
    const { boards, board, rows, shown } = setUpColumns([{ kills: 3 }])
    rows[0].update({ showValue: false })
    expect(shown('cells')).toEqual([['', '', '']])
    rows[0].update({ showValue: true })
    board.setStyle({ showValues: false })
    expect([shown('cells'), boards.view(0).columns]).toEqual([[[]], []])
  })

  it('may have any key, which is also the default heading', () => {
    const board = new Leaderboards().create({
      columns: [{ key: '__proto__' }, { key: 'toString' }],
    })
    const row = board.add({ values: JSON.parse('{"__proto__": 2}') })
    board.keepSorted('toString')
    expect([Object.entries(row.values), board.columns[1].title]).toEqual([
      [['__proto__', 2]],
      'toString',
    ])
  })

  it('keep the view and emit nothing when they stay the same', () => {
    const { boards, board, rows, changes } = setUpColumns([{ kills: 3 }, { kills: 1 }])
    board.keepSorted(killsThenDeaths)
    const view = boards.view(0)
    changes.length = 0
    rows[0].update({ values: { kills: 3, lap: null } })
    board.keepSorted(killsThenDeaths)
    expect([boards.view(0) === view, changes]).toEqual([true, []])
  })
})

describe('several sort keys', () => {
  const match = [
    { kills: 3, deaths: 2 },
    { kills: 3, deaths: 1, lap: 9 },
    { deaths: 0 },
    { kills: 3, deaths: 1, lap: 5 },
    { kills: 0 },
  ]

  it.each(['sort', 'keepSorted'])('in %s, share a rank only if all of them tie', (method) => {
    const { board, labels, shown } = setUpColumns(match)
    board[method](killsThenDeaths)
    expect([labels(), shown('rank')]).toEqual(['bdaec', [1, 1, 3, 4, 5]])
  })

  it('put missing values last in both directions, where they tie', () => {
    const { board, labels, shown } = setUpColumns(match)
    board.sort('lap')
    expect([labels(), shown('rank')]).toEqual(['dbace', [1, 2, 3, 3, 3]])
    board.sort('lap', 'descending')
    expect(labels()).toBe('bdace')
  })

  it('announce new ranks even if no row moves', () => {
    const { board, shown, changes } = setUpColumns([match[1], match[0]])
    expect(shown('rank')).toEqual([1, 2])
    changes.length = 0
    board.keepSorted('kills')
    expect([shown('rank'), changes]).toEqual([[1, 1], [undefined]])
  })

  it('can be read back, and are not shared with the caller', () => {
    const { board } = setUpColumns([])
    const keys = structuredClone(killsThenDeaths)
    board.keepSorted(keys)
    keys[1][0] = 'lap'
    expect(board.order).toEqual({
      key: 'kills',
      direction: 'descending',
      thenBy: [['deaths', 'ascending']],
    })
  })

  it("give every player's window the order and ranks that sorting again would", () => {
    const cell = fc.option(fc.nat(3))
    const values = fc.record({ kills: cell, deaths: cell, lap: cell }, { requiredKeys: [] })
    const order = fc.uniqueArray(
      fc.tuple(
        fc.constantFrom('kills', 'deaths', 'lap'),
        fc.constantFrom('ascending', 'descending'),
      ),
      { minLength: 1, selector: ([key]) => key },
    )
    const start = fc.array(values, { minLength: 1, maxLength: 200, size: 'max' })
    fc.assert(
      fc.property(order, start, fc.array(fc.tuple(fc.nat(), values)), (keys, first, updates) => {
        const { boards, board, rows } = setUpColumns(first)
        board.keepSorted(keys)
        board.setWindow(3)
        const model = first.map((each, player) => ({ ...each, player }))
        const place = (row, [key, direction]) =>
          (row[key] ?? null) === null ? 9 : direction === 'ascending' ? row[key] : -row[key]
        const compare = (a, b) =>
          keys.map((key) => place(a, key) - place(b, key)).find(Boolean) ?? 0
        model.sort(compare)
        for (const [n, change] of updates) {
          const row = model[n % model.length]
          Object.assign(row, change)
          rows[row.player].update({ values: change })
          model.sort(compare)
          const expected = model.map((each) => [
            each.player,
            1 + model.findIndex((other) => compare(other, each) === 0),
          ])
          const seen = model.map(({ player }) =>
            boards.view(player).rows.map((each) => [each.player, each.rank]),
          )
          const top = expected.slice(0, 3)
          const windows = expected.map((own, i) => (i < 3 ? top : [...top, own]))
          expect(JSON.stringify(seen)).toBe(JSON.stringify(windows))
        }
      }),
      { numRuns: 30 },
    )
  })
})

it.each([
  [
    'one of the board\'s columns ("kills", "deaths", "lap"), got "kils"',
    ({ row }) => row.update({ values: { deaths: 9, kils: 1 } }),
  ],
  ['got "score"', ({ board }) => board.add({ values: { score: 1 } })],
  [
    'values.kills must be a finite number, got NaN',
    ({ row }) => row.update({ values: { kills: NaN } }),
  ],
  [
    'values.lap must be a finite',
    ({ board }) => board.add({ values: { kills: 1, lap: Infinity } }),
  ],
  [
    'values.kills must be a finite number, got "3"',
    ({ row }) => row.update({ values: { kills: '3' } }),
  ],
  ['values must be an object', ({ row }) => row.update({ values: [1, 2, 3] })],
  ['Put it inside "values"', ({ row }) => row.update({ kills: 4 })],
  [
    'columns[1].key must be',
    ({ boards }) => boards.create({ columns: [{ key: 'a' }, { key: 'a' }] }),
  ],
  ['got "player"', ({ boards }) => boards.create({ columns: [{ key: 'player' }] })],
  ['columns[0] must be an object', ({ boards }) => boards.create({ columns: ['kills'] })],
  [
    'columns[0].format must be',
    ({ boards }) => boards.create({ columns: [{ key: 'a', format: 'ms' }] }),
  ],
  ['Did you mean "title"?', ({ boards }) => boards.create({ columns: [{ key: 'a', Title: 'A' }] })],
  ['at most 64 columns', ({ boards }) => boards.create({ columns: Array(65).fill({ key: 'a' }) })],
  ['key must be one of', ({ board }) => board.sort([killsThenDeaths[0], ['score', 'ascending']])],
  ['used only once', ({ board }) => board.keepSorted([killsThenDeaths[0], ['kills', 'ascending']])],
  ['a [key, direction] pair, got "kills"', ({ board }) => board.sort(['kills', 'descending'])],
  ['at least one', ({ board }) => board.keepSorted([])],
  ['direction must be left out', ({ board }) => board.sort(killsThenDeaths, 'descending')],
])('a mistake says %s, and changes nothing', (message, call) => {
  const game = setUpColumns([{ kills: 1 }, { kills: 2 }])
  const before = game.boards.snapshot()
  expect(() => call({ ...game, row: game.rows[0] })).toThrow(message)
  expect([game.boards.snapshot(), game.changes]).toEqual([before, []])
})
