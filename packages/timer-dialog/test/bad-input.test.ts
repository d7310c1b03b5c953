import { describe, expect, it } from 'vitest'
import { formatCountdown, TimerDialogs, Timers } from '../src'
import { drawPanel, layoutTimerDialogs } from '../src/hud'
import { createNatives } from '../src/jass'
import { setUp } from './setup'

function expectError(message, call, options) {
  const game = setUp(options)
  const dead = game.countdown(1)
  dead.dialog.destroy()
  dead.timer.destroy()
  const live = game.countdown(5000)
  const before = game.save()
  expect(() => call({ ...game, ...live, dead })).toThrow(message)
  expect([game.save(), game.changes]).toEqual([before, []])
}

describe('a mistake throws, naming it, and changes nothing', () => {
  it.each([Number.NaN, -1, Number.POSITIVE_INFINITY, 5e12, '5', undefined])(
    'a time of %s',
    (ms) => {
      expectError(/^ms must be/, ({ timers }) => timers.advance(ms))
      expectError(/^ms must be/, ({ timer }) => timer.start(ms))
      expectError(/^ms must be/, ({ dialog }) => dialog.setRealTimeRemaining(ms))
    },
  )

  it.each([Number.NaN, -1, 0.5, '0', null])('a player of %s', (player) => {
    expectError(/^player must be/, ({ dialogs }) => dialogs.view(player))
    expectError(/^player must be/, ({ dialogs }) => dialogs.removePlayer(player))
    expectError(/^player must be/, ({ dialog }) => dialog.display(false, player))
    expectError(/^player must be/, ({ dialog }) => dialog.isDisplayed(player))
  })

  it.each([
    ['options must be an object, got true', ({ timer }) => timer.start(1, true)],
    ['periodic must be true or false', ({ timer }) => timer.start(1, { periodic: 1 })],
    ['handler must be a string', ({ timer }) => timer.start(1, { handler: () => {} })],
    ['tag.at must be JSON data', ({ timers }) => timers.create({ tag: { at: new Date(0) } })],
    ['id must be a whole number', ({ timers }) => timers.get('1')],
    ['title must be a string', ({ dialog }) => dialog.setTitle(7)],
    ['color must be', ({ dialog }) => dialog.setTitleColor('red')],
    ['color[2] must be a number', ({ dialog }) => dialog.setTimeColor([0, 0, Number.NaN, 0])],
    ['speed must be a number from 0 to 1000000', ({ dialog }) => dialog.setSpeed(Number.NaN)],
    ['speed must be', ({ dialog }) => dialog.setSpeed(-1)],
    ['shown must be true or false', ({ dialog }) => dialog.display()],
    ['timer must be a timer of', ({ dialogs }) => dialogs.create(new Timers().create())],
    ['timer must be a timer of', ({ dialog }) => dialog.setTimer({ id: 2 })],
    ['timer 1 has been destroyed', ({ dialogs, dead }) => dialogs.create(dead.timer)],
    ['timers must be a Timers', () => new TimerDialogs({})],
    ['formatTime must be a function', ({ timers }) => new TimerDialogs({ timers, formatTime: 1 })],
    ['ms must be a number from 0', () => formatCountdown(Number.NaN)],
    ['to 9000000000000000000, got', () => formatCountdown(1e308)],
  ])('%s', (message, call) => expectError(message, call))

  it.each(['start', 'pause', 'resume'])('%s on a destroyed timer', (method) =>
    expectError('timer 1 has been destroyed', ({ dead }) => dead.timer[method](1)),
  )

  it.each([
    ['setTitle', 'a'],
    ['setTitleColor', null],
    ['setTimeColor', null],
    ['setSpeed', 1],
    ['setTimer', null],
    ['setRealTimeRemaining', 1],
    ['display', true],
    ['isDisplayed', 0],
  ])('%s on a destroyed dialog', (method, argument) =>
    expectError('dialog 1 has been destroyed', ({ dead }) => dead.dialog[method](argument)),
  )

  const layout = { measure: () => 1, screen: { width: 800, height: 600 } }
  it.each([
    ['tag', ({ timers }) => timers.create({ tags: ['wave'] })],
    ['periodic', ({ timer }) => timer.start(1, { Periodic: true })],
    ['formatTime', ({ timers }) => new TimerDialogs({ timers, format_time: String })],
    ['title', ({ dialogs }) => dialogs.create(null, { Title: 'Wave' })],
    ['dialogs', ({ timers, dialogs }) => createNatives({ timers, dialog: dialogs })],
    ['markup', () => layoutTimerDialogs([], { ...layout, markUp: true })],
    ['titleFontSize', () => layoutTimerDialogs([], { ...layout, theme: { titleFontsize: 0.02 } })],
    ['icon', () => drawPanel({}, layoutTimerDialogs([], layout), { icons: () => null })],
  ])('a misspelling of %s', (key, call) => expectError(`Did you mean "${key}"?`, call))

  it('a callback that gives no string', () => {
    const options = { resolveString: () => undefined, formatTime: () => 5 }
    expectError('the result of resolveString', ({ dialog }) => dialog.setTitle('a'), options)
    expectError('the result of formatTime', ({ dialogs }) => dialogs.view(0), options)
  })
})

it('refuses one dialog past the limit, until there is room', () => {
  const { dialogs } = setUp()
  for (let i = 0; i < 16_384; i++) dialogs.create()
  expect(() => dialogs.create()).toThrow('there can be at most 16384 dialogs')
  dialogs.get(7).destroy()
  expect(dialogs.create().id).toBe(16_385)
})
