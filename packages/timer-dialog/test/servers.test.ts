import { describe, expect, it } from 'vitest'
import { retainedBytes } from '../../common/test/memory'
import { defaultTheme } from '../src/hud'
import { createNatives } from '../src/jass'
import { setUp } from './setup'

describe('a player who leaves', () => {
  it('sees what a new player would after removePlayer, also after a restore', () => {
    const { dialogs, countdown, changes, times, save, load } = setUp()
    countdown(1000).dialog.display(false, 3)
    const own = dialogs.create()
    own.display(true, 3)
    load(save())
    expect(times(3)).toEqual(['00:00'])
    changes.length = 0
    dialogs.removePlayer(3)
    expect([times(3), changes, own.destroyed]).toEqual([['00:01'], [3], false])
    expect(save().dialogs.dialogs.flatMap(({ visibility }) => visibility.except)).toEqual([])
  })

  it.each([
    ['only read a view', () => {}],
    [
      'had a dialog that was destroyed',
      ({ dialogs }, player) => {
        const own = dialogs.create()
        own.display(true, player)
        dialogs.view(player)
        own.destroy()
      },
    ],
    [
      'had a dialog hidden and was removed',
      ({ dialogs, dialog }, player) => {
        dialog.display(false, player)
        dialogs.view(player)
        dialogs.removePlayer(player)
      },
    ],
  ])('keeps no memory if they %s', (_, visit) => {
    const { dialogs, countdown } = setUp()
    const { dialog } = countdown(1000)
    dialogs.removeAllListeners()
    const step = (player) => {
      dialogs.view(player)
      visit({ dialogs, dialog }, player)
    }
    expect(retainedBytes(20_000, step)).toBeLessThan(500_000)
  })
})

describe('a listener', () => {
  it.each([
    ['setTitle', ({ dialog }) => dialog.setTitle('Remaining')],
    ['setTitleColor', ({ dialog }) => dialog.setTitleColor(null)],
    ['setTimeColor', ({ dialog }) => dialog.setTimeColor(null)],
    ['setSpeed', ({ dialog }) => dialog.setSpeed(1)],
    ['setTimer', ({ dialog, timer }) => dialog.setTimer(timer)],
    ['setRealTimeRemaining', ({ dialog }) => dialog.setRealTimeRemaining(5000)],
    ['display', ({ dialog }) => dialog.display(true, 2)],
    ['removePlayer', ({ dialogs }) => dialogs.removePlayer(2)],
    ['start', ({ timer }) => timer.start(5000)],
    ['resume', ({ timer }) => timer.resume()],
    ['advance', ({ timers }) => timers.advance(0)],
    ["a timer's second destroy", ({ dead }) => dead.timer.destroy()],
    ["a dialog's second destroy", ({ dead }) => dead.dialog.destroy()],
  ])('hears nothing of %s when it changes nothing', (_, call) => {
    const game = setUp()
    const dead = game.countdown(1)
    dead.dialog.destroy()
    dead.timer.destroy()
    call({ ...game, ...game.countdown(5000), dead })
    expect([game.changes, game.times()]).toEqual([[], ['00:05']])
  })

  it.each([
    ['a dialog', ({ dialog }, count) => dialog.setTitle(`${count}`)],
    ['a timer', ({ timer }, count) => timer.start(1000 * count)],
  ])('that changes %s every time is stopped', (_, change) => {
    const { dialogs, countdown } = setUp()
    const shown = countdown(5000)
    let count = 0
    const listener = () => change(shown, ++count)
    dialogs.on('change', listener)
    expect(listener).toThrow('Listeners never settle')
    dialogs.off('change', listener)
    shown.dialog.setTitle('Calm')
    expect(dialogs.view(0)[0].title).toBe('Calm')
  })

  it('that throws does not stop a one-shot handler, or a later listener', () => {
    const { timers, dialogs, countdown } = setUp()
    const heard = []
    const fail = () => {
      throw new Error('broken')
    }
    countdown(1000)
    timers.on('expired', fail)
    dialogs.on('change', fail).on('change', () => heard.push('change'))
    const natives = createNatives({ timers })
    natives.TimerStart(natives.CreateTimer(), 1, false, () => heard.push('handler'))
    expect(() => timers.advance(1000)).toThrow('broken')
    expect(heard).toEqual(['handler', 'change'])
  })
})

it('shares nothing that one reader could change for another', () => {
  const { dialogs, countdown } = setUp()
  countdown(1000).dialog.setTimeColor([1, 2, 3, 4])
  const view = dialogs.view(0)
  expect([view, view[0], view[0].timeColor, defaultTheme].every(Object.isFrozen)).toBe(true)
})
