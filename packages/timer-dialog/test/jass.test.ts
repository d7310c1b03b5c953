import { describe, expect, it } from 'vitest'
import { throughJson } from '../../common/test/damage'
import { createNatives } from '../src/jass'
import { setUp } from './setup'

function setUpScript(options = {}) {
  const game = setUp({ resolveString: (text) => text.replace('TRIGSTR_001', 'Survive') })
  const local = { player: undefined }
  const calls = []
  const script = { Victory: () => calls.push(natives.GetExpiredTimer()) }
  const natives = createNatives({
    timers: game.timers,
    dialogs: game.dialogs,
    localPlayer: () => local.player,
    resolveHandler: (name) => script[name],
    ...options,
  })
  return { ...game, ...natives, natives, local, calls, script, timer: natives.CreateTimer() }
}

describe('timer natives', () => {
  it('count in seconds, pause, resume and destroy', () => {
    const { timers, timer, natives: n } = setUpScript()
    const read = () =>
      [n.TimerGetTimeout, n.TimerGetElapsed, n.TimerGetRemaining].map((f) => f(timer))
    n.TimerStart(timer, 90, false, null)
    timers.advance(1500)
    n.PauseTimer(timer)
    timers.advance(5000)
    expect(read()).toEqual([90, 1.5, 88.5])
    n.ResumeTimer(timer)
    timers.advance(500)
    expect(read()).toEqual([90, 2, 88])
    n.DestroyTimer(timer)
    expect([read(), timers.size]).toEqual([[0, 0, 0], 0])
  })

  it('run a handler each period, which alone sees the expired timer', () => {
    const { timers, timer, calls, script, TimerStart, GetExpiredTimer } = setUpScript()
    TimerStart(timer, 0.03, true, script.Victory)
    timers.advance(90)
    expect(calls.map((expired) => expired === timer)).toEqual([true, true, true])
    expect(GetExpiredTimer()).toBe(null)
  })

  it('run only the latest handler, be it a closure, a name or none', () => {
    const { timers, timer, calls, TimerStart } = setUpScript()
    const Victory = () => calls.push('namesake')
    for (const handler of [() => calls.push('closure'), null, Victory, 'Victory']) {
      TimerStart(timer, -1, false, handler)
      timers.advance(0)
    }
    expect(calls).toEqual(['closure', 'namesake', timer])
  })

  it('clear the expired timer after a handler throws', () => {
    const { timers, timer, TimerStart, GetExpiredTimer } = setUpScript()
    TimerStart(timer, 1, false, () => {
      throw new Error('from the script')
    })
    expect(() => timers.advance(1000)).toThrow('from the script')
    expect(GetExpiredTimer()).toBe(null)
  })
})

describe('a handler after a save', () => {
  function reload(start, options) {
    const before = setUpScript(options)
    start(before)
    const after = setUpScript()
    after.load(throughJson(before.save()))
    return after
  }

  it("comes back by its function's name", () => {
    const { timers, calls } = reload((g) => g.TimerStart(g.timer, 2, false, g.script.Victory))
    timers.advance(2000)
    expect(calls[0]).toBe(timers.get(1))
  })

  it('comes back by the name that the host gives it', () => {
    const start = (g) => g.TimerStart(g.timer, 2, false, () => {})
    const { timers, calls } = reload(start, { handlerName: () => 'Victory' })
    timers.advance(2000)
    expect(calls).toHaveLength(1)
  })

  it('is the same closure after a rollback, and never one that a later start gave', () => {
    const { timers, timer, calls, TimerStart } = setUpScript()
    const [first, second] = ['first', 'second'].map((word) => () => calls.push(word))
    TimerStart(timer, 1, false, first)
    const saved = timers.snapshot()
    TimerStart(timer, 5, false, first)
    timers.restore(saved)
    timers.advance(1000)
    TimerStart(timer, 5, false, second)
    timers.restore(saved)
    expect(() => timers.advance(1000)).toThrow('resolveHandler must return a function')
    expect(calls).toEqual(['first'])
  })

  it('is an error that names it, if the host does not know it', () => {
    const { timers } = reload((g) => g.TimerStart(g.timer, 2, false, 'Lost'))
    expect(() => timers.advance(2000)).toThrow(`Cannot run timer 1's handler "Lost"`)
  })
})

describe('dialog natives', () => {
  it('make a mission countdown', () => {
    const { timers, dialogs, timer, times, natives: n } = setUpScript()
    n.TimerStart(timer, 1800, false, null)
    const dialog = n.CreateTimerDialog(timer)
    n.TimerDialogSetTitle(dialog, 'TRIGSTR_001')
    n.TimerDialogSetTitleColor(dialog, 300, -1, 20, 0)
    n.TimerDialogSetTimeColor(dialog, 1, 2, Number.NaN, 4)
    n.TimerDialogDisplay(dialog, true)
    expect(dialogs.view(0)).toEqual([
      {
        id: 1,
        title: 'Survive',
        time: '30:00',
        titleColor: [255, 0, 20, 255],
        timeColor: [1, 2, 0, 255],
      },
    ])
    n.TimerDialogSetSpeed(dialog, 0.5)
    expect(times()).toEqual(['15:00'])
    n.TimerDialogSetRealTimeRemaining(dialog, 20)
    timers.advance(2000)
    expect(times()).toEqual(['00:09'])
    n.DestroyTimerDialog(dialog)
    expect([times(), n.TimerGetRemaining(timer)]).toEqual([[], 1798])
  })

  it('display to the local player alone inside a local block', () => {
    const { timer, local, times, natives: n } = setUpScript()
    const dialog = n.CreateTimerDialog(timer)
    local.player = 2
    n.TimerDialogDisplay(dialog, true)
    expect([n.IsTimerDialogDisplayed(dialog), times(2), times(0)]).toEqual([true, ['00:00'], []])
    local.player = undefined
    expect(n.IsTimerDialogDisplayed(dialog)).toBe(false)
    n.TimerDialogDisplay(dialog, true)
    expect(n.IsTimerDialogDisplayed(dialog)).toBe(true)
  })

  it('make no dialog if the host has none', () => {
    const { timer, CreateTimerDialog } = setUpScript({ dialogs: undefined })
    expect(CreateTimerDialog(timer)).toBe(null)
  })
})

describe('leniency', () => {
  it('every native ignores a null, dead or foreign handle', () => {
    const { natives, countdown, save } = setUpScript()
    const dead = countdown(1)
    dead.timer.destroy()
    dead.dialog.destroy()
    countdown(5000)
    const before = save()
    const users = Object.entries(natives).filter(([name]) => !name.startsWith('Create'))
    expect(users).toHaveLength(16)
    for (const handle of [null, undefined, 3, dead.timer, dead.dialog, setUpScript().timer]) {
      for (const [name, native] of users) expect(native(handle, 1, 1, 1, 1), name).toBeFalsy()
    }
    expect(save()).toEqual(before)
    expect(natives.CreateTimerDialog(dead.timer).timer).toBe(undefined)
  })

  it('NaN does nothing, and a number out of range is clamped', () => {
    const { natives: n, countdown, save } = setUpScript()
    const { timer, dialog } = countdown(5000)
    const setAll = (real) => {
      n.TimerStart(timer, real, false, null)
      n.TimerDialogSetSpeed(dialog, real)
      n.TimerDialogSetRealTimeRemaining(dialog, real)
    }
    const before = save()
    setAll(Number.NaN)
    expect(save()).toEqual(before)
    setAll(Number.POSITIVE_INFINITY)
    expect([timer.timeout, dialog.speed]).toEqual([4e12, 1e6])
    setAll(-3)
    n.TimerDialogSetTitle(dialog, null)
    expect([timer.timeout, dialog.speed, dialog.title]).toEqual([0, 0, ''])
  })

  it("does not cover the host's own options", () => {
    const { timers } = setUp()
    expect(() => createNatives({})).toThrow(/^timers must be/)
    expect(() => createNatives({ timers, resolveHandler: {} })).toThrow(/^resolveHandler must be/)
    expect(timers.listenerCount('expired')).toBe(1)
  })
})
