import { describe, expect, it } from 'vitest'
import { scores, setUp } from './setup'

describe('rows', () => {
  it('have defaults, and an update changes only what it gives', () => {
    const [row] = setUp([{}]).rows
    const defaults = {
      label: '',
      value: 0,
      player: undefined,
      icon: null,
      labelColor: null,
      showValue: true,
    }
    expect(row).toMatchObject(defaults)
    row.update({ value: 2.5, player: 3, valueColor: [300, -1, 5, 255] })
    row.update({ label: 'Blue' })
    expect(row).toMatchObject({
      ...defaults,
      label: 'Blue',
      value: 2.5,
      player: 3,
      valueColor: [255, 0, 5, 255],
    })
  })

  it('are found by id, index and player, and keep their handles through a sort', () => {
    const { boards, board, rows } = setUp(scores(3, 1, 2))
    board.sort('value')
    expect(rows.map(({ index }) => index)).toEqual([2, 0, 1])
    for (const found of [board.get(rows[0].id), board.rowAt(2), board.rowOf(0)]) {
      expect(found).toBe(rows[0])
    }
    expect([board.rowOf(9), boards.create().get(rows[0].id)]).toEqual([undefined, undefined])
  })

  it('of one player are found first first', () => {
    const { board, rows } = setUp([
      { value: 2, player: 4 },
      { value: 1, player: 4 },
    ])
    expect(board.rowOf(4)).toBe(rows[0])
    board.sort('value')
    expect(board.rowOf(4)).toBe(rows[1])
    rows[1].update({ player: null })
    expect(board.rowOf(4)).toBe(rows[0])
    rows[0].remove()
    expect(board.rowOf(4)).toBe(undefined)
  })

  it('are listed in a frozen array, which is the same until they move', () => {
    const { board, rows, labels } = setUp(scores(1, 2))
    const listed = board.rows
    rows[0].update({ value: 5 })
    expect(board.rows).toBe(listed)
    rows[0].remove()
    expect([labels(), listed.length, Object.isFrozen(listed)]).toEqual(['b', 2, true])
  })

  it('that are removed never reach the row that took their place', () => {
    const { board, rows } = setUp(scores(1))
    rows[0].remove()
    const next = board.add({ player: 0 })
    expect(() => rows[0].update({ value: 9 })).toThrow('row 1 has been destroyed')
    expect([next.value, rows[0].index, rows[0].rank, board.get(1)]).toEqual([0, -1, 0, undefined])
  })

  it('all go when the board is cleared, which keeps its title, size and order', () => {
    const { board, rows } = setUp(scores(1, 2))
    board.setSize(5)
    board.keepSorted('label')
    board.clear()
    expect(board).toMatchObject({ rowCount: 0, label: 'Kills', size: 5, order: { key: 'label' } })
    expect([rows[1].destroyed, board.rowOf(1)]).toEqual([true, undefined])
  })

  it('and titles are resolved once, when they are stored, and names never', () => {
    const { boards, board, rows, shown } = setUp([{ label: 'a', player: 0 }, {}], {
      resolveString: (text) => `<${text}>`,
    })
    expect(board.label).toBe('<Kills>')
    board.setLabel('Gold')
    rows[0].update({ value: 1 })
    rows[1].update({ label: 'b' })
    boards.setPlayer(0, { name: 'TRIGSTR_001' })
    expect([board.label, ...shown('text')]).toEqual(['<Gold>', 'TRIGSTR_001 - <a>', '<b>'])
  })
})

describe('sort', () => {
  it.each([
    ['ascending', 'bdace'],
    ['descending', 'eacbd'],
  ])('%s never swaps tied rows, however often it runs', (direction, order) => {
    const { board, labels } = setUp(scores(5, 1, 5, 1, 9))
    for (let round = 0; round < 3; round++) {
      board.sort('value', direction)
      expect(labels()).toBe(order)
    }
  })

  it('by player counts no player as -1', () => {
    const { board, labels } = setUp([
      { label: 'a', player: 10 },
      { label: 'b', player: 0 },
      { label: 'c' },
      { label: 'd', player: 2 },
    ])
    board.sort('player')
    expect(labels()).toBe('cbda')
    board.sort('player', 'descending')
    expect(labels()).toBe('adbc')
  })

  it('by label compares code units', () => {
    const { board, labels } = setUp([...'é～aZ😀9'].map((label) => ({ label })))
    board.sort('label')
    expect(labels()).toBe('9Zaé😀～')
  })

  it('happens once, and ends keepSorted', () => {
    const { board, rows, labels } = setUp(scores(1, 2))
    board.keepSorted('label')
    board.sort('value', 'descending')
    rows[0].update({ value: 9 })
    expect([labels(), board.order]).toEqual(['ba', null])
  })
})

describe('keepSorted', () => {
  it('leaves whoever reached a score first ahead, and can be stopped', () => {
    const { board, rows, labels } = setUp(scores(1, 5, 9))
    board.keepSorted('value', 'descending')
    rows[0].update({ value: 9 })
    expect(labels()).toBe('cab')
    board.add({ label: 'd', value: 9 })
    expect(labels()).toBe('cadb')
    rows[2].update({ value: 5 })
    expect(labels()).toBe('adcb')
    board.keepSorted(null)
    rows[1].update({ value: 99 })
    expect(labels()).toBe('adcb')
  })

  it('orders the largest and smallest numbers', () => {
    const { board, labels } = setUp(scores(Number.MAX_VALUE, -0, -Number.MAX_VALUE, 5e-324, 0))
    board.keepSorted('value')
    expect(labels()).toBe('cbeda')
  })
})

it.each(['sort', 'keepSorted'])('ties share a rank after %s', (method) => {
  const { board, shown } = setUp(scores(5, 9, 1, 5))
  board[method]('value', 'descending')
  expect(board.rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 4])
  expect(shown('rank')).toEqual([null, null, null, null])
  board.setStyle({ showRanks: true })
  expect(shown('rank')).toEqual([1, 2, 2, 4])
})
