// `tsc` checks this file. It is never run.
import { expectTypeOf } from 'vitest'
import { type Leaderboard, Leaderboards } from '../../src'

const boards = new Leaderboards({ formatValue: (value, row) => `${row.label} ${value}` })
const row = boards.create().add({ player: null, valueColor: '#ff0000' })
expectTypeOf(row.board).toEqualTypeOf<Leaderboard>()

const match = boards.create({ columns: [{ key: 'kills' }, { key: 'lap', format: 'time' }] })
match.keepSorted([
  ['kills', 'descending'],
  ['label', 'ascending'],
])
boards.setDefault(match)
expectTypeOf(match.add({ values: { lap: null } }).values.kills).toEqualTypeOf<number | undefined>()
boards.get(match.id)?.sort('kills')

// @ts-expect-error: there is no such key to sort by.
match.sort('score')
// @ts-expect-error: there is no such column.
match.add({ values: { deaths: 1 } })
// @ts-expect-error: a row changes only through `update`.
row.value = 1
// @ts-expect-error: a view cannot be changed.
boards.view(0)?.rows.pop()

// A snapshot shows nothing of its layout.
expectTypeOf(boards.snapshot().kind).toEqualTypeOf<'leaderboards'>()
expectTypeOf(boards.snapshot()).not.toHaveProperty('boards')
