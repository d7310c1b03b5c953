import { expect, it } from 'vitest'
import { scores, setUp } from './setup'

it.each([
  ['update with no fields', ({ row }) => row.update({})],
  ['update with the same fields', ({ row }) => row.update({ ...row, valueColor: '#ff0000' })],
  ['update to no player', ({ board }) => board.rowAt(2).update({ player: null, value: 3 })],
  ['sort', ({ board }) => board.sort('value')],
  ['keepSorted', ({ board }) => board.keepSorted('value')],
  ['keepSorted(null)', ({ board }) => board.keepSorted(null)],
  ['clear', ({ empty }) => empty.clear()],
  ['setLabel', ({ board }) => board.setLabel('Kills')],
  ['setLabelColor', ({ board }) => board.setLabelColor(null)],
  ['setValueColor', ({ board }) => board.setValueColor(null)],
  ['setStyle', ({ board }) => board.setStyle({ showNames: true })],
  ['setSize', ({ board }) => board.setSize(null)],
  ['setWindow', ({ board }) => board.setWindow(null)],
  ['display', ({ board }) => board.display(true, 1)],
  ['assign', ({ boards, board }) => boards.assign(0, board)],
  ['assign of null', ({ boards }) => boards.assign(9, null)],
  ['setPlayer with the same look', ({ boards }) => boards.setPlayer(0, { name: 'Red' })],
  ['setPlayer with no look', ({ boards }) => boards.setPlayer(1, {})],
  ['removePlayer', ({ boards }) => boards.removePlayer(9)],
  ['a second remove', ({ removed }) => removed.remove()],
  ['a second destroy', ({ destroyed }) => destroyed.destroy()],
])('%s emits nothing when it changes nothing', (_, call) => {
  const { boards, board, rows, changes } = setUp([...scores(1, 2), { value: 3 }, { value: 4 }])
  const [empty, destroyed] = [boards.create(), boards.create()]
  empty.display(true)
  boards.assign(2, empty)
  boards.setPlayer(0, { name: 'Red' })
  rows[0].update({ valueColor: [255, 0, 0, 255] })
  rows[3].remove()
  destroyed.destroy()
  const view = boards.view(0)
  changes.length = 0
  call({ boards, board, row: rows[0], removed: rows[3], empty, destroyed })
  expect(changes).toEqual([])
  expect(boards.view(0)).toBe(view)
})

it('lets a listener keep a total and an order up to date', () => {
  const { boards, board, rows, shown } = setUp(scores(1, 2))
  const total = board.add({ label: 'total' })
  boards.on('change', () => {
    total.update({ value: rows[0].value + rows[1].value })
    board.sort('value', 'descending')
  })
  rows[0].update({ value: 5 })
  expect(shown('value')).toEqual([7, 5, 2])
})

it('stops a listener that never settles, and works afterwards', () => {
  const { boards, rows, shown } = setUp(scores(1))
  const addOne = () => rows[0].update({ value: rows[0].value + 1 })
  boards.on('change', addOne)
  expect(addOne).toThrow('Listeners never settle')
  boards.off('change', addOne)
  rows[0].update({ value: 0 })
  expect(shown('value')).toEqual([0])
})
