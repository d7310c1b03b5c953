import { describe, expect, it } from 'vitest'
import { Leaderboards } from '../src'
import { scores, setUp } from './setup'

describe('who sees a board', () => {
  it('is whoever has it both assigned and displayed', () => {
    const boards = new Leaderboards()
    const board = boards.create()
    const seen = () => [0, 1, 1500].map((player) => boards.view(player) !== undefined)
    boards.assign(0, board)
    boards.assign(1500, board)
    expect(seen()).toEqual([false, false, false])
    board.display(true)
    expect([seen(), board.isDisplayed()]).toEqual([[true, false, true], true])
    board.display(false, 0)
    expect([seen(), board.isDisplayed()]).toEqual([[false, false, true], false])
  })

  it('changes with the assignment, which destroys nothing', () => {
    const { boards, board, changes } = setUp()
    const other = boards.create({ label: 'Gold' })
    other.display(true, 0)
    boards.assign(0, other)
    expect([boards.view(0).title, boards.view(1).title]).toEqual(['Gold', 'Kills'])
    boards.assign(0, null)
    expect([boards.view(0), boards.assigned(0), changes]).toEqual([undefined, undefined, [0, 0, 0]])
    expect(boards.all().map(({ id }) => id)).toEqual([board.id, other.id])
  })

  it('is no one once it is destroyed, even when a new board is made', () => {
    const { boards, board, rows, changes } = setUp(scores(1))
    board.destroy()
    expect(changes).toEqual([0, 1])
    boards.create().display(true)
    expect([boards.view(0), boards.assigned(1), boards.get(board.id)]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    expect([board.rows, rows[0].destroyed]).toEqual([[], true])
  })
})

describe('what a row shows', () => {
  it('is a counted objective, from 0 to its target', () => {
    const { boards, rows } = setUp([{ label: 'Footmen trained' }])
    for (let value = 0; value <= 6; value++) {
      rows[0].update({ value })
      expect(boards.view(0).rows).toMatchObject([
        { text: 'Footmen trained', valueText: `${value}` },
      ])
    }
  })

  it("is `name - label`, or whichever is on and not empty, with the player's colour", () => {
    const { boards, board, shown } = setUp([
      { player: 0, label: 'Orcs' },
      { player: 0 },
      { player: 0, label: 'Hidden', showLabel: false },
      { player: 1, label: 'Elves' },
    ])
    boards.setPlayer(0, { name: 'Red', color: '#ff0303' })
    expect(shown('text')).toEqual(['Red - Orcs', 'Red', 'Red', 'Elves'])
    expect(shown('nameColor').slice(2)).toEqual([[255, 3, 3, 255], null])
    board.setStyle({ showNames: false })
    expect(shown('text')).toEqual(['Orcs', '', '', 'Elves'])
  })

  it('has a value only if the board and the row both allow, and sends no hidden one', () => {
    const { board, shown } = setUp([{ value: 7 }, { value: 8, showValue: false }])
    expect([...shown('value'), ...shown('valueText')]).toEqual([7, null, '7', ''])
    board.setStyle({ showValues: false })
    expect(shown('value')).toEqual([null, null])
  })

  it("has its own icon, else its player's, if the board and the row both allow", () => {
    const { boards, board, shown } = setUp([
      { player: 0, icon: 'crown' },
      { player: 0 },
      { player: 0, showIcon: false },
    ])
    boards.setPlayer(0, { icon: 'shield' })
    expect(shown('icon')).toEqual(['crown', 'shield', null])
    boards.setPlayer(0, {})
    expect(shown('icon')).toEqual(['crown', null, null])
    board.setStyle({ showIcons: false })
    expect(shown('icon')).toEqual([null, null, null])
  })

  it("takes the board's value colour, while the board's label colour is the title's alone", () => {
    const [red, green, blue] = [0, 1, 2].map((i) => [0, 0, 0, 255].with(i, 255))
    const { boards, board, shown } = setUp([{ label: 'a', valueColor: red }, { label: 'b' }])
    board.setValueColor(green)
    board.setLabelColor(blue)
    expect(shown('valueColor')).toEqual([red, green])
    expect([boards.view(0).titleColor, ...shown('labelColor')]).toEqual([blue, null, null])
    board.setStyle({ showLabel: false })
    expect([boards.view(0).title, ...shown('label')]).toEqual(['', 'a', 'b'])
  })

  it("goes through the host's formatter, which is asked only about rows that change", () => {
    const asked = []
    const formatValue = (value, row) => asked.push(row.label) && `${value} / 6`
    const { rows, shown } = setUp(scores(1, 2), { formatValue })
    expect(shown('valueText')).toEqual(['1 / 6', '2 / 6'])
    rows[1].update({ value: 3 })
    expect([shown('valueText', 1), asked.join('')]).toEqual([['1 / 6', '3 / 6'], 'abb'])
  })
})

describe('which rows are shown', () => {
  it.each([
    [0, ''],
    [2, 'ab'],
    [9, 'abc'],
    [null, 'abc'],
  ])('at a size of %s is "%s", and none is removed', (size, text) => {
    const { board, shown } = setUp(scores(1, 2, 3))
    board.setSize(size)
    expect([shown('label', 1).join(''), board.rowCount]).toEqual([text, 3])
  })

  it.each([
    [1, 'ab', [1, 2], false],
    [2, 'abc', [1, 2, 2], false],
    [4, 'abe', [1, 2, 4], true],
    [9, 'ab', [1, 2], false],
  ])("in a window is the top, and player %d's own", (player, text, ranks, gap) => {
    const { boards, board, shown } = setUp(scores(9, 7, 7, 5, 5))
    board.setWindow(2)
    board.setStyle({ showRanks: true })
    boards.assign(player, board)
    expect([shown('label', player).join(''), shown('rank', player)]).toEqual([text, ranks])
    expect(boards.view(player)).toMatchObject({ gap, ownRow: board.rowOf(player)?.id ?? null })
  })
})

describe('a view', () => {
  it('is the same frozen object after changes that show nothing new', () => {
    const { boards, board, rows } = setUp(scores(9, 7, 5, 3))
    board.keepSorted('value', 'descending')
    board.setWindow(2)
    const view = boards.view(0)
    rows[3].update({ value: 6 })
    rows[0].update({ value: 9, label: 'a' })
    board.add({ value: -1 })
    board.display(false, 1)
    boards.setPlayer(3, { name: 'Out of sight' })
    expect(boards.view(0)).toBe(view)
    expect([view, view.rows, view.rows[0]].every(Object.isFrozen)).toBe(true)
  })

  it('keeps the rows that did not change, and shares them between players', () => {
    const { boards, rows } = setUp(scores(1, 2))
    const before = boards.view(0).rows
    rows[1].update({ value: 3 })
    expect(boards.view(1).rows.map((row, i) => row === before[i])).toEqual([true, false])
  })
})

describe('change', () => {
  it("names a board's few viewers, and stands for many at once", () => {
    const { boards, board, rows, changes } = setUp(scores(1))
    board.display(false, 0)
    rows[0].update({ value: 2 })
    expect(changes).toEqual([0, 1])
    for (let player = 2; player < 1024; player++) boards.assign(player, board)
    changes.length = 0
    rows[0].update({ value: 3 })
    expect(changes).toEqual([undefined])
  })

  it('comes after the change is whole, and its listener may call back in', () => {
    const { boards, board, rows, shown } = setUp(scores(1, 2))
    board.keepSorted('value')
    const seen = []
    boards.once('change', () => {
      seen.push(shown('label').join(''))
      rows[1].remove()
    })
    rows[0].update({ value: 3 })
    expect([...seen, ...shown('label')]).toEqual(['ba', 'a'])
  })

  it('reaches every player though a listener throws, and cannot restore', () => {
    const { boards, rows, changes } = setUp(scores(1))
    const saved = boards.snapshot()
    boards.on('change', () => boards.restore(saved))
    expect(() => rows[0].update({ value: 2 })).toThrow('restore cannot be called from a listener')
    expect([rows[0].value, changes]).toEqual([2, [0, 1]])
  })
})
