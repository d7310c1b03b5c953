import { describe, expect, it } from 'vitest'
import { damagedCopies, throughJson, withValue } from '../../common/test/damage'
import dialogsFixture from './fixtures/timer-dialogs-format-1.json'
import timersFixture from './fixtures/timers-format-1.json'
import { setUp } from './setup'

const fixtures = { timers: timersFixture, dialogs: dialogsFixture }

function open() {
  const game = setUp()
  game.load(fixtures)
  return game
}

describe('format 1', () => {
  it('opens with no expiry, and saves again identically', () => {
    const { save, expiries, changes } = open()
    expect(JSON.stringify(save())).toBe(JSON.stringify(fixtures))
    expect([expiries, changes]).toEqual([[], [undefined]])
  })

  it('gives each late joiner their view', () => {
    const { dialogs, times } = open()
    expect(dialogs.view(0)).toEqual([
      {
        id: 2,
        title: 'Hold out',
        time: '01:25',
        titleColor: [255, 128, 0, 255],
        timeColor: [1, 2, 3, 4],
      },
    ])
    expect([times(2), times(5)]).toEqual([['00:50'], []])
  })

  it('goes on from where it was', () => {
    const { timers, expiries } = open()
    expect(timers.get(1)).toMatchObject({ tag: { mission: 'survive' }, handler: 'Victory' })
    timers.get(4).resume()
    timers.advance(5000)
    expect(expiries.flat()).toEqual(['wave', 6666.667, null, 8016.667, 'wave', 10_000])
    expect(timers.create().id).toBe(6)
  })

  it('keeps two references to one handle the same object', () => {
    const { timers, dialogs } = open()
    expect(dialogs.get(2).timer).toBe(timers.get(1))
    expect(dialogs.all()[0]).toBe(dialogs.get(2))
  })
})

describe('a rollback', () => {
  it('keeps what was saved, destroys what came later and rewinds the ids', () => {
    const { timers, dialogs, countdown, save, load, expiries } = setUp()
    const kept = countdown(1000)
    const saved = save()
    const later = countdown(500)
    load(saved)
    expect(timers.get(1)).toBe(kept.timer)
    expect(dialogs.get(1)).toBe(kept.dialog)
    const next = countdown(2000)
    expect([next.timer.id, next.dialog.id]).toEqual([later.timer.id, later.dialog.id])
    expect(() => later.timer.pause()).toThrow('timer 2 has been destroyed')
    expect(() => later.dialog.setSpeed(2)).toThrow('dialog 2 has been destroyed')
    timers.advance(2000)
    expect(expiries.map(([, time]) => time)).toEqual([1000, 2000])
  })

  it('brings back the very objects that were destroyed since', () => {
    const { countdown, save, load, times } = setUp()
    const { timer, dialog } = countdown(9000)
    const saved = save()
    timer.destroy()
    dialog.destroy()
    load(saved)
    timer.start(4000)
    expect(dialog.timer).toBe(timer)
    expect([dialog.destroyed, times()]).toEqual([false, ['00:04']])
  })

  it('keeps a view that shows the same', () => {
    const { timers, dialogs, save, load } = open()
    const [saved, view] = [throughJson(save()), dialogs.view(0)]
    timers.advance(20_000)
    load(saved)
    expect(dialogs.view(0)).toBe(view)
  })

  it('of the timers alone is followed by their dialogs', () => {
    const { timers, countdown, times, changes } = setUp()
    countdown(9000)
    const saved = timers.snapshot()
    timers.advance(5000)
    timers.restore(saved)
    expect([times(), changes.length]).toEqual([['00:09'], 2])
  })

  it('shares nothing with the snapshot that the host can change', () => {
    const game = setUp()
    const saved = throughJson(fixtures)
    game.load(saved)
    saved.timers.tags[0].tag.mission = 'changed'
    saved.dialogs.dialogs[0].titleColor[0] = 0
    expect(game.save()).toEqual(fixtures)
  })
})

describe('a refusal names the path and changes nothing', () => {
  function expectRefusal(owner, snapshot, path) {
    const game = open()
    game.timers.advance(1000)
    game.changes.length = 0
    const before = game.save()
    const message = `Invalid ${fixtures[owner].kind} snapshot at ${path}`
    expect(() => game[owner].restore(snapshot)).toThrow(message)
    expect([game.save(), game.changes]).toEqual([before, []])
  }

  it.each(['timers', 'dialogs'])('for any field of the %s removed or retyped', (owner) => {
    for (const { copy, path } of damagedCopies(fixtures[owner])) expectRefusal(owner, copy, path)
  })

  it('for anything that is not its own snapshot', () => {
    expectRefusal('timers', null, 'the root')
    expectRefusal('timers', dialogsFixture, 'kind')
    expectRefusal('dialogs', timersFixture, 'kind')
  })

  it.each([
    ['timers', 'version', 2],
    ['timers', 'extra', 1],
    ['timers', 'clock.1', 0.75],
    ['timers', 'timers.ids.1', 1],
    ['timers', 'timers.ids.3', 6],
    ['timers', 'timers.states', ['idle']],
    ['timers', 'timers.periodic.3', true],
    ['timers', 'timers.timeouts.1', 0],
    ['timers', 'timers.remaining.0', 91e6],
    ['timers', 'timers.remaining.3', 1],
    ['timers', 'timers.carries.1', 2],
    ['timers', 'timers.orders.1', 1],
    ['timers', 'timers.orders.2', 4],
    ['timers', 'tags.1.id', 1],
    ['timers', 'tags.0.tag', Number.NaN],
    ['timers', 'handlers.0.id', 2],
    ['dialogs', 'dialogs.1.id', 2],
    ['dialogs', 'dialogs.1.slot', 1],
    ['dialogs', 'dialogs.0.timer', 2],
    ['dialogs', 'dialogs.0.endsAt', 1],
    ['dialogs', 'dialogs.0.speed', -1],
    ['dialogs', 'dialogs.0.titleColor.0', 256],
    ['dialogs', 'dialogs.0.visibility.except', [5, 2]],
  ])('for %s whose %s is %j', (owner, path, value) =>
    expectRefusal(owner, withValue(fixtures[owner], path, value), path),
  )

  it('for dialogs restored before their timers', () => {
    expect(() => setUp().dialogs.restore(dialogsFixture)).toThrow('restore the timers first')
  })
})
