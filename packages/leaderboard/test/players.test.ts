import { describe, expect, it } from 'vitest'
import { retainedBytes } from '../../common/test/memory'
import { Leaderboards } from '../src'
import { scores, setUp } from './setup'

describe('removePlayer', () => {
  it('removes their rows, look, assignment and exceptions, also after a restore', () => {
    const { boards, board, changes, labels } = setUp(scores(1, 2))
    const other = boards.create()
    const kept = other.add({ player: 0 })
    other.add({ player: 1 })
    other.add({ player: 1 })
    other.display(true, 1)
    boards.setPlayer(1, { name: 'Blue' })
    boards.restore(boards.snapshot())
    changes.length = 0
    boards.removePlayer(1)
    expect([labels(), other.rowCount, board.rowOf(1), changes]).toEqual(['a', 1, undefined, [1, 0]])
    expect([boards.view(1), other.isDisplayed(1), kept.index]).toEqual([undefined, false, 0])
    expect(boards.snapshot()).toMatchObject({ looks: [], assignments: [{ player: 0 }] })
  })

  it('keeps a row that was first given to no one', () => {
    const { boards, rows, labels } = setUp(scores(1, 2))
    rows[1].update({ player: null })
    boards.removePlayer(1)
    expect(labels()).toBe('ab')
  })
})

it.each([
  ['removePlayer', (boards, player) => boards.removePlayer(player)],
  [
    'undoing each step',
    (boards, player) => {
      const board = boards.assigned(player)
      board.rowOf(player).remove()
      board.display(true, player)
      boards.setPlayer(player, {})
      boards.assign(player, null)
      boards.view(player)
    },
  ],
])('keeps nothing of players who leave by %s', (_, leave) => {
  const { boards, board } = setUp(scores(1, 2, 3))
  boards.removeAllListeners()
  const visit = (player) => {
    boards.setPlayer(player, { name: `Player ${player}` })
    board.add({ player })
    boards.assign(player, board)
    boards.view(player)
    board.display(false, player)
    leave(boards, player)
  }
  expect(retainedBytes(20_000, (i) => visit(i + 10))).toBeLessThan(500_000)
})

it("redraws only a player's own rows when their look changes", () => {
  let asked = 0
  const boards = new Leaderboards({ formatValue: () => `${++asked}` })
  const changes = []
  for (let player = 0; player < 100; player++) {
    const board = boards.create()
    board.add({ player })
    board.display(true)
    boards.assign(player, board)
    boards.view(player)
  }
  boards.on('change', (player) => changes.push(player))
  boards.setPlayer(7, { name: 'Seven' })
  const names = boards.all().map((_, player) => boards.view(player).rows[0].name)
  expect([names.join(''), asked, changes]).toEqual(['Seven', 101, [7]])
})
