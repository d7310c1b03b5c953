// `tsc` checks this file. It is never run.
import { expectTypeOf } from 'vitest'
import { type Leaderboard, Leaderboards } from '../../src'

const boards = new Leaderboards({ formatValue: (value, row) => `${row.label} ${value}` })
const row = boards.create().add({ player: null, valueColor: '#ff0000' })
expectTypeOf(row.board).toEqualTypeOf<Leaderboard>()

// @ts-expect-error: there is no such key to sort by.
row.board.sort('score')
// @ts-expect-error: a row changes only through `update`.
row.value = 1
// @ts-expect-error: a view cannot be changed.
boards.view(0)?.rows.pop()

// A snapshot shows nothing of its layout.
expectTypeOf(boards.snapshot().kind).toEqualTypeOf<'leaderboards'>()
expectTypeOf(boards.snapshot()).not.toHaveProperty('boards')
