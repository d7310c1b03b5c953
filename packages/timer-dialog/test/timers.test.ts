import { describe, expect, it } from 'vitest'
import { frame, setUp } from './setup'

const periodic = { periodic: true }
const reading = ({ state, timeout, remaining, elapsed }) => [state, timeout, remaining, elapsed]

describe('a one-shot timer', () => {
  it('is idle, counts down, expires once and can start again', () => {
    const { timers, expiries } = setUp()
    const timer = timers.create({ tag: 'a' })
    expect(reading(timer)).toEqual(['idle', 0, 0, 0])
    timer.start(1000)
    timers.advance(999.999)
    expect([reading(timer), expiries]).toEqual([['running', 1000, 0.001, 999.999], []])
    timers.advance(5000.001)
    expect([reading(timer), expiries]).toEqual([['idle', 1000, 0, 1000], [['a', 1000]]])
    timer.start(10)
    timers.advance(10)
    expect(expiries.at(-1)).toEqual(['a', 6010])
  })

  it('of 300 s ends on exactly the 18,000th step of 1/60 s', () => {
    const { timers, expiries, start } = setUp()
    start('a', 300_000)
    for (let step = 1; step < 18_000; step++) timers.advance(frame)
    expect(expiries).toEqual([])
    timers.advance(frame)
    expect(expiries).toEqual([['a', 300_000]])
  })

  it('of one frame expires in the next frame, whichever frame it starts in', () => {
    const { timers, expiries, start } = setUp()
    for (let step = 1; step <= 9; step++) {
      start('a', frame)
      timers.advance(frame)
      expect(expiries).toHaveLength(step)
    }
  })

  it('that its listener restarts does not drift, whatever the step size', () => {
    for (const steps of [1, 7, 600]) {
      const { timers, expiries, start } = setUp()
      timers.on('expired', (timer) => timer.start(frame))
      start('a', frame)
      for (let step = 0; step < steps; step++) timers.advance(10_000 / steps)
      expect([expiries.length, expiries.at(-1)]).toEqual([600, ['a', 10_000]])
    }
  })

  it('of no time expires in the next advance, even one of no time', () => {
    const { timers, expiries, start } = setUp()
    start('a', 0)
    expect(expiries).toEqual([])
    timers.advance(0)
    expect(expiries).toEqual([['a', 0]])
  })

  it('forgets its deadline, period and handler when restarted', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('a', 100, { periodic: true, handler: 'Tick' })
    timer.start(250)
    timers.advance(1000)
    expect([expiries, timer.periodic, timer.handler]).toEqual([[['a', 250]], false, undefined])
  })

  it('keeps a frozen copy of its tag', () => {
    const tag = { wave: [1] }
    const timer = setUp().timers.create({ tag })
    tag.wave.push(2)
    expect(timer.tag).toEqual({ wave: [1] })
    expect(Object.isFrozen(timer.tag.wave)).toBe(true)
  })
})

describe('a periodic timer', () => {
  it('fires for every period in a long step', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('a', 300, periodic)
    timers.advance(1000)
    expect(expiries.map(([, time]) => time)).toEqual([300, 600, 900])
    expect(reading(timer)).toEqual(['running', 300, 200, 100])
  })

  it('does not drift with a period that is no whole number of µs', () => {
    const { timers, expiries, start } = setUp()
    start('a', frame, periodic)
    timers.advance(3_600_000)
    expect([expiries.length, expiries.at(-1)]).toEqual([216_000, ['a', 3_600_000]])
  })

  it('fires once in each step when its period is the step', () => {
    const { timers, expiries, start } = setUp()
    start('a', frame, periodic)
    const counts = Array.from({ length: 10_000 }, () => {
      timers.advance(frame)
      return expiries.splice(0).length
    })
    expect(new Set(counts)).toEqual(new Set([1]))
  })

  it('counts a period under 0.1 ms as 0.1 ms', () => {
    const { timers, expiries, start } = setUp()
    expect(start('a', 0, periodic).timeout).toBe(0.1)
    timers.advance(1)
    expect(expiries).toHaveLength(10)
  })
})

describe('order', () => {
  it('is by deadline, then by start, and not by creation or by resuming', () => {
    const { timers, expiries } = setUp()
    const [a, b, c, d] = [...'abcd'].map((tag) => timers.create({ tag }))
    c.start(50, periodic)
    b.start(100)
    a.start(100)
    d.start(99)
    b.pause()
    b.resume()
    timers.advance(100)
    expect(expiries.map(([tag]) => tag).join('')).toBe('cdcba')
  })
})

describe('pausing', () => {
  it('twice adds no time, and resuming twice takes none', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('a', 1000)
    for (const action of ['resume', 'pause', 'pause']) {
      timer[action]()
      timers.advance(400)
    }
    expect(reading(timer)).toEqual(['paused', 1000, 600, 400])
    for (const action of ['resume', 'resume']) {
      timer[action]()
      timers.advance(400)
    }
    expect(expiries).toEqual([['a', 1800]])
  })

  it('keeps a periodic timer periodic', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('a', 100, periodic)
    timers.advance(30)
    timer.pause()
    timers.advance(1000)
    timer.resume()
    timers.advance(170)
    expect(expiries.map(([, time]) => time)).toEqual([1100, 1200])
  })

  it('and resuming do not bring an expired timer back', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('a', 5)
    timers.advance(5)
    timer.pause()
    timer.resume()
    timers.advance(100)
    expect([timer.state, expiries.length]).toEqual(['idle', 1])
  })
})

describe('a listener', () => {
  it.each([
    ['restarts', (timer) => timer.start(5000)],
    ['pauses', (timer) => timer.pause()],
    ['destroys', (timer) => timer.destroy()],
  ])('that %s a periodic timer cancels its repeat', (_, act) => {
    const { timers, expiries, start } = setUp()
    start('a', 100, periodic)
    timers.on('expired', act)
    timers.advance(1000)
    expect(expiries).toEqual([['a', 100]])
  })

  it('starts timers from the deadline, and they can expire in the same step', () => {
    const { timers, expiries, start } = setUp()
    start('a', 100)
    timers.once('expired', () => [start('later', 50), start('now', 0)])
    timers.advance(1000)
    expect(expiries.flat()).toEqual(['a', 100, 'now', 100, 'later', 150])
    expect(timers.now).toBe(1000)
  })

  it('can stop a timer that is due at the same time', () => {
    const { timers, expiries, start } = setUp()
    start('a', 100)
    const other = start('b', 100)
    timers.once('expired', () => other.destroy())
    timers.advance(100)
    expect(expiries).toEqual([['a', 100]])
  })

  it.each([
    ['its own timer', ({ timer }) => timer.start(0)],
    ['a new timer', ({ start }) => start('a', 0)],
    ['its own timer for under a µs', ({ timer }) => timer.start(1e-9)],
  ])('that keeps starting %s at once cannot hang a step', (_, again) => {
    const { timers, expiries, start } = setUp()
    start('a', 0)
    timers.on('expired', (timer) => again({ timer, start }))
    timers.advance(10)
    expect(expiries).toHaveLength(101)
  })

  it('that throws lets the step finish, and its first error is rethrown', () => {
    const { timers, expiries, start } = setUp()
    start('a', 10, periodic)
    timers.on('expired', () => {
      throw new Error(`at ${timers.now}`)
    })
    expect(() => timers.advance(35)).toThrow('at 10')
    expect([expiries.length, timers.now]).toEqual([3, 35])
    timers.advance(1)
    expect(timers.now).toBe(36)
  })

  it.each([
    ['advance', ({ timers }) => timers.advance(1)],
    ['restore', ({ timers }) => timers.restore(timers.snapshot())],
    ['restore', ({ dialogs }) => dialogs.restore(dialogs.snapshot())],
  ])('cannot call %s', (method, call) => {
    const game = setUp()
    game.start('a', 1)
    game.timers.on('expired', () => call(game))
    expect(() => game.timers.advance(2)).toThrow(`${method} cannot be called from a listener`)
    expect(game.timers.now).toBe(2)
  })
})

describe('destroying', () => {
  it('stops a timer, and its id never finds a newer one', () => {
    const { timers, expiries, start } = setUp()
    const timer = start('old', 10)
    timer.destroy()
    const next = start('new', 20)
    timers.advance(20)
    expect([timer.destroyed, timer.state, timer.remaining]).toEqual([true, 'idle', 0])
    expect([timers.get(timer.id), timers.size, expiries]).toEqual([undefined, 1, [['new', 20]]])
    expect(timers.all()[0]).toBe(next)
  })
})
