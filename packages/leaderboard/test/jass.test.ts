import { describe, expect, it } from 'vitest'
import { Leaderboards } from '../src'
import { createNatives } from '../src/jass'

/** Players are handles such as `{ id: 2 }`, and player 0 sees a board of three rows. */
function setUpScript() {
  const boards = new Leaderboards({ resolveString: (text) => text.replace('TRIGSTR_001', 'Kills') })
  const local = { player: undefined }
  const n = createNatives({ boards, localPlayer: () => local.player, playerOf: ({ id }) => id })
  const board = n.CreateLeaderboard()
  n.LeaderboardAddItem(board, 'b', 5, { id: 2 })
  n.LeaderboardAddItem(board, 'c', 1, null)
  n.LeaderboardAddItem(board, 'a', 5, { id: 2 })
  n.PlayerSetLeaderboard({ id: 0 }, board)
  n.LeaderboardDisplay(board, true)
  const texts = () =>
    boards
      .view(0)
      .rows.map(({ text }) => text)
      .join('')
  return { boards, board, local, n, texts }
}

describe('the natives', () => {
  it("look up and remove a player's first row, and remove by index", () => {
    const { n, board, texts } = setUpScript()
    const find = (player) => [
      n.LeaderboardHasPlayerItem(board, player),
      n.LeaderboardGetPlayerIndex(board, player),
    ]
    expect([{ id: 2 }, { id: 0 }, null].flatMap(find)).toEqual([true, 0, false, -1, false, -1])
    n.LeaderboardRemovePlayerItem(board, { id: 2 })
    expect([texts(), ...find({ id: 2 })]).toEqual(['ca', true, 1])
    n.LeaderboardRemoveItem(board, 0)
    expect(texts()).toBe('a')
  })

  it.each([
    ['Value', 'cba', 'bac'],
    ['Player', 'cba', 'bac'],
    ['Label', 'abc', 'cba'],
  ])('sort by %s, stably, both ways', (key, ascending, descending) => {
    const { n, board, texts } = setUpScript()
    n[`LeaderboardSortItemsBy${key}`](board, true)
    expect(texts()).toBe(ascending)
    n[`LeaderboardSortItemsBy${key}`](board, false)
    expect(texts()).toBe(descending)
  })

  it('size a board without changing its count, and clear it without losing its title', () => {
    const { n, board, texts } = setUpScript()
    n.LeaderboardSetLabel(board, 'TRIGSTR_001')
    n.LeaderboardSetSizeByItemCount(board, 2)
    expect([texts(), n.LeaderboardGetItemCount(board)]).toEqual(['bc', 3])
    n.LeaderboardClear(board)
    expect([texts(), n.LeaderboardGetLabelText(board), board.size]).toEqual(['', 'Kills', 2])
  })

  it("show every row of an untitled board that the game's own script has sized", () => {
    const { n, board, texts } = setUpScript()
    const shownAt = (count) => {
      n.LeaderboardSetSizeByItemCount(board, count)
      return texts()
    }
    expect([shownAt(2), shownAt(0)]).toEqual(['bca', 'b'])
    n.LeaderboardSetLabel(board, 'Kills')
    expect([texts(), shownAt(2)]).toEqual(['', 'bc'])
    n.LeaderboardSetLabel(board, null)
    expect(texts()).toBe('bca')
  })

  it("set the board's colours and style", () => {
    const { n, board } = setUpScript()
    n.LeaderboardSetLabelColor(board, 300, 2, 3, 4)
    n.LeaderboardSetValueColor(board, 5, -6, 7, 8)
    expect(board).toMatchObject({ labelColor: [255, 2, 3, 4], valueColor: [5, 0, 7, 8] })
    for (const [i, flag] of ['showLabel', 'showNames', 'showValues', 'showIcons'].entries()) {
      n.LeaderboardSetStyle(board, ...[false, false, false, false].with(i, true))
      expect(Object.keys(board.style).filter((key) => board.style[key])).toEqual([flag])
    }
  })

  it("set a row's value, label, colours and style", () => {
    const { n, board } = setUpScript()
    const row = board.rowAt(1)
    n.LeaderboardSetItemValue(board, 1, -7.9)
    n.LeaderboardSetItemLabel(board, 1, 'TRIGSTR_001')
    n.LeaderboardSetItemLabelColor(board, 1, 1, 2, 3, 400)
    n.LeaderboardSetItemValueColor(board, 1, 5, 6, 7, 8)
    expect(row).toMatchObject({
      value: -7,
      label: 'Kills',
      labelColor: [1, 2, 3, 255],
      valueColor: [5, 6, 7, 8],
    })
    const flags = ['showLabel', 'showValue', 'showIcon']
    for (const [i, flag] of flags.entries()) {
      n.LeaderboardSetItemStyle(board, 1, ...[false, false, false].with(i, true))
      expect(flags.filter((key) => row[key])).toEqual([flag])
    }
  })

  it('display to the local player alone inside a local block', () => {
    const { n, boards, board, local } = setUpScript()
    local.player = 0
    n.LeaderboardDisplay(board, false)
    expect([n.IsLeaderboardDisplayed(board), boards.view(0)]).toEqual([false, undefined])
    local.player = 1
    expect(n.IsLeaderboardDisplayed(board)).toBe(true)
    local.player = undefined
    expect(n.IsLeaderboardDisplayed(board)).toBe(false)
  })

  it('assign, clear with null, and unassign on destroying', () => {
    const { n, board } = setUpScript()
    n.PlayerSetLeaderboard({ id: 1 }, board)
    n.PlayerSetLeaderboard({ id: 0 }, null)
    expect(n.PlayerGetLeaderboard({ id: 0 })).toBe(null)
    expect(n.PlayerGetLeaderboard({ id: 1 })).toBe(board)
    n.DestroyLeaderboard(board)
    expect(n.PlayerGetLeaderboard({ id: 1 })).toBe(null)
  })

  it('take a player as a number by default', () => {
    const { boards, board } = setUpScript()
    expect(createNatives({ boards }).LeaderboardGetPlayerIndex(board, 2)).toBe(0)
  })
})

describe('leniency', () => {
  it('all 27 ignore a null, dead or foreign board', () => {
    const { n, boards, board } = setUpScript()
    const dead = n.CreateLeaderboard()
    n.DestroyLeaderboard(dead)
    const before = boards.snapshot()
    expect(Object.keys(n)).toHaveLength(27)
    for (const handle of [null, undefined, 1, dead, setUpScript().board]) {
      for (const name of Object.keys(n).filter((key) => !/^(Create|Player)/.test(key))) {
        expect([undefined, false, 0, -1, ''], name).toContain(n[name](handle, 0, 1, 1, 1, 1))
      }
    }
    n.PlayerSetLeaderboard({ id: 0 }, dead)
    n.PlayerSetLeaderboard(null, board)
    expect([boards.snapshot(), n.PlayerGetLeaderboard(null)]).toEqual([before, null])
  })

  it('a bad index or size does nothing', () => {
    const { n, boards, board } = setUpScript()
    const before = boards.snapshot()
    for (const index of [-1, 3, 0.5, Number.NaN]) {
      for (const name of Object.keys(n).filter((key) => /SetItem|RemoveItem/.test(key))) {
        n[name](board, index, 9, 9, 9, 9)
      }
    }
    n.LeaderboardSetSizeByItemCount(board, -1)
    expect(boards.snapshot()).toEqual(before)
  })

  it('a null label is empty, and NaN is 0', () => {
    const { n, board } = setUpScript()
    n.LeaderboardAddItem(board, null, Number.NaN, { id: -4 })
    expect(board.rowAt(3)).toMatchObject({ label: '', value: 0, player: undefined })
  })
})
