import { expect, it } from 'vitest'
import { retainedBytes } from '../../common/test/memory'
import { setUpColumns } from './setup'

it('is seen by every player who has no board of their own', () => {
  const { boards, rows, changes } = setUpColumns([{ kills: 1 }, { kills: 2 }])
  const own = boards.create({ label: 'Own' })
  own.display(true)
  boards.assign(1, own)
  expect([0, 1, 500].map((player) => boards.view(player).title)).toEqual(['Match', 'Own', 'Match'])
  expect([boards.view(0).ownRow, boards.view(500).ownRow]).toEqual([rows[0].id, null])
  expect([boards.view(500) === boards.view(501), boards.assigned(0)]).toEqual([true, undefined])
  boards.assign(1, null)
  expect(boards.view(1).ownRow).toBe(rows[1].id)
  changes.length = 0
  boards.setDefault(null)
  boards.setDefault(null)
  expect([boards.view(0), boards.view(500), changes]).toEqual([undefined, undefined, [undefined]])
})

it('stays private if it was displayed to some players only', () => {
  const { boards } = setUpColumns([])
  const secret = boards.create()
  secret.display(true, 3)
  boards.setDefault(secret)
  expect([boards.view(2), boards.view(3).id]).toEqual([undefined, secret.id])
})

it('takes the place of a destroyed board, even a hidden one, and ends when it is destroyed', () => {
  const { boards, board, changes } = setUpColumns([])
  const hidden = boards.create()
  boards.assign(0, hidden)
  changes.length = 0
  expect(boards.view(0)).toBe(undefined)
  hidden.destroy()
  expect([boards.view(0).id, changes]).toEqual([board.id, [undefined]])
  board.destroy()
  expect(boards.view(0)).toBe(undefined)
  expect(() => boards.setDefault(board)).toThrow('board 1 has been destroyed')
})

it('keeps nothing of those who only look, or whose rows are gone', () => {
  const { boards, board } = setUpColumns([{ kills: 1 }])
  boards.removeAllListeners()
  const visit = (i) => {
    boards.view(i + 100_000)
    const row = board.add({ player: i + 1 })
    boards.view(i + 1)
    if (i % 2) row.remove()
    else boards.removePlayer(i + 1)
  }
  expect(retainedBytes(20_000, visit)).toBeLessThan(500_000)
})
