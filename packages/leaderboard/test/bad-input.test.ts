import { describe, expect, it } from 'vitest'
import { Leaderboards } from '../src'
import { layoutLeaderboard } from '../src/hud'
import { createNatives } from '../src/jass'
import { scores, setUp } from './setup'

function expectError(message, call, options) {
  const game = setUp(scores(1, 2), options)
  const dead = game.boards.create()
  const deadRow = dead.add()
  dead.destroy()
  const before = game.boards.snapshot()
  expect(() => call({ ...game, row: game.rows[0], dead, deadRow })).toThrow(message)
  expect([game.boards.snapshot(), game.changes]).toEqual([before, []])
}

describe('a mistake throws, naming it, and changes nothing', () => {
  it.each([
    ['value', Number.NaN],
    ['value', Number.POSITIVE_INFINITY],
    ['value', '3'],
    ['player', -1],
    ['label', null],
    ['icon', 3],
    ['labelColor', 'red'],
    ['valueColor', [1, 2, 3]],
    ['showLabel', 1],
    ['showValue', null],
    ['showIcon', 'no'],
  ])("a row's %s of %s", (name, value) => {
    const fields = { label: 'new', value: 9, [name]: value }
    expectError(`${name} must be`, ({ board }) => board.add(fields))
    expectError(`${name} must be`, ({ row }) => row.update(fields))
  })

  it.each([Number.NaN, -1, 0.5, '0'])('a player, index or count of %s', (bad) => {
    expectError(/^player must be/, ({ boards }) => boards.view(bad))
    expectError(/^player must be/, ({ boards }) => boards.removePlayer(bad))
    expectError(/^player must be/, ({ boards, board }) => boards.assign(bad, board))
    expectError(/^player must be/, ({ boards }) => boards.setPlayer(bad, {}))
    for (const method of ['rowOf', 'isDisplayed', 'rowAt', 'setSize', 'setWindow', 'get']) {
      expectError(/^(player|index|size|top|id) must be/, ({ board }) => board[method](bad))
    }
  })

  it.each([
    ["index must be a whole number below the board's 2 rows, got 2", ({ board }) => board.rowAt(2)],
    ['key must be one of "value", "player", "label"', ({ board }) => board.sort('score')],
    ['direction must be one of', ({ board }) => board.keepSorted('value', 'down')],
    ['fields must be an object', ({ row }) => row.update(3)],
    ['showIcons must be', ({ board }) => board.setStyle({ showLabel: false, showIcons: 0 })],
    ['label must be a string', ({ boards }) => boards.create({ label: 5 })],
    ['options must be an object', ({ boards }) => boards.create('Kills')],
    ['color must be', ({ boards }) => boards.setPlayer(0, { name: 'Red', color: 'red' })],
    ['shown must be true or false', ({ board }) => board.display()],
    ['board must be a board that this', ({ boards }) => boards.assign(0, setUp().board)],
    ['board 2 has been destroyed', ({ boards, dead }) => boards.assign(0, dead)],
    ['row 3 has been destroyed', ({ deadRow }) => deadRow.update({})],
    ['formatValue must be a function', () => new Leaderboards({ formatValue: 'en' })],
  ])('%s', (message, call) => expectError(message, call))

  it.each([
    ['add', {}],
    ['get', 1],
    ['rowAt', 0],
    ['rowOf', 0],
    ['clear', undefined],
    ['sort', 'value'],
    ['keepSorted', 'value'],
    ['setLabel', 'a'],
    ['setLabelColor', null],
    ['setValueColor', null],
    ['setStyle', {}],
    ['setSize', 1],
    ['setWindow', 1],
    ['display', true],
    ['isDisplayed', 0],
  ])('%s on a destroyed board', (method, argument) =>
    expectError('board 2 has been destroyed', ({ dead }) => dead[method](argument)),
  )

  it.each([
    ['formatValue', () => new Leaderboards({ formatValues: String })],
    ['label', ({ boards }) => boards.create({ Label: 'Kills' })],
    ['showRanks', ({ boards }) => boards.create({ style: { showRank: true } })],
    ['showNames', ({ board }) => board.setStyle({ show_names: false })],
    ['value', ({ board }) => board.add({ values: 3 })],
    ['showIcon', ({ row }) => row.update({ value: 9, showIcons: false })],
    ['color', ({ boards }) => boards.setPlayer(0, { colors: '#ff0000' })],
    ['playerOf', ({ boards }) => createNatives({ boards, player_of: Number })],
    [
      'below',
      () =>
        layoutLeaderboard(null, { measure: Number, screen: { width: 9, height: 9 }, Below: {} }),
    ],
  ])('a misspelling of %s', (key, call) => expectError(`Did you mean "${key}"?`, call))

  it('a callback that gives no string', () => {
    const options = { resolveString: (text) => (text === 'bad' ? 1 : text), formatValue: Number }
    expectError('the result of resolveString', ({ board }) => board.add({ label: 'bad' }), options)
    expectError('the result of formatValue', ({ boards }) => boards.view(0), options)
  })
})

it('refuses one board past the limit', () => {
  const boards = new Leaderboards()
  for (let i = 0; i < 65_536; i++) boards.create()
  expect(() => boards.create()).toThrow('there can be at most 65536 boards')
})
