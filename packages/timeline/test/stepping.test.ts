import { Timers } from '@rtskit/timer-dialog'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Timeline } from '../src'
import { Alarms, createGame, reversed, throughJson } from './setup'

function record({ game, production, timers, alarms }) {
  const heard = []
  production.on('completed', () => heard.push(['job', game.now]))
  timers.on('expired', () => heard.push(['timer', game.now]))
  alarms.onRing = () => heard.push(['alarm', game.now])
  return heard
}

describe('a step', () => {
  it('runs everything in order of time, whichever member it is in', () => {
    const world = createGame()
    const heard = record(world)
    world.production.enqueue('hall', 'worker')
    world.production.enqueue('hall', 'worker')
    world.timers.create().start(1500)
    world.alarms.set(250.5)
    expect(world.game.nextDue).toBe(250.5)
    world.game.advance(5000)
    expect(heard).toEqual([
      ['alarm', 250.5],
      ['job', 1000],
      ['timer', 1500],
      ['job', 2000],
    ])
    expect([world.game.now, world.game.nextDue]).toEqual([5000, Infinity])
  })

  it.each([
    [undefined, ['job', 'timer', 'alarm']],
    [reversed, ['alarm', 'timer', 'job']],
  ])('breaks a tie by the order of the keys', (order, expected) => {
    const world = createGame(order)
    const heard = record(world)
    world.alarms.set(1000)
    world.timers.create().start(1000)
    world.production.enqueue('hall', 'worker')
    world.game.advance(1000)
    expect(heard.map(([name]) => name)).toEqual(expected)
  })

  it.each([undefined, reversed])('has moved every clock before any listener runs', (order) => {
    const { game, economy, production, timers, dialogs, tags, alarms } = createGame(order)
    const seen = []
    const look = () =>
      seen.push(new Set([game, economy, production, timers, tags, alarms].map(({ now }) => now)))
    const timer = timers.create()
    timer.start(700)
    dialogs.create(timer, { displayed: true })
    timers.create().start(1000)
    production.enqueue('hall', 'worker')
    alarms.set(1200)
    alarms.onRing = look
    timers.on('expired', look)
    production.on('completed', look)
    dialogs.on('change', look)
    game.advance(3000)
    expect(seen).toEqual([700, 1000, 1000, 1200, 3000].map((time) => new Set([time])))
  })

  it('runs at once what one member makes due in another', () => {
    const world = createGame()
    const heard = record(world)
    world.alarms.set(400)
    world.alarms.onRing = () => world.timers.create().start(0)
    world.timers.on('expired', () => world.production.enqueue('hall', 'spark'))
    world.game.advance(400)
    expect(heard).toEqual([
      ['timer', 400],
      ['job', 400],
    ])
  })

  it('starts a job at the moment when another member gives it food', () => {
    const world = createGame()
    const heard = record(world)
    world.production.enqueue('hall', 'worker')
    world.production.enqueue('hall', 'worker')
    world.economy.food.set('guests', { owner: 0, used: 2 })
    world.timers.create().start(4000)
    world.timers.on('expired', () => world.economy.food.clear('guests'))
    world.game.advance(60_000)
    expect(heard.at(-1)).toEqual(['job', 5000])
  })

  it('expires script tags at their own moment', () => {
    const { game, tags } = createGame()
    tags.create().update({ permanent: false, lifespan: 1500 })
    const times = []
    tags.on('change', () => times.push(game.now))
    expect([tags.nextDue, game.nextDue]).toEqual([1500, 1500])
    game.advance(9000)
    expect([times, tags.size]).toEqual([[1500], 0])
  })

  it('moves clocks that started apart by the same amounts', () => {
    const [timers, alarms] = [new Timers(), new Alarms()]
    timers.advance(500)
    alarms.advance(9000)
    const game = new Timeline({ timers, alarms })
    timers.create().start(300)
    alarms.set(100)
    expect(game.nextDue).toBe(100)
    game.advance(200)
    expect([game.now, timers.now, alarms.now, game.nextDue]).toEqual([200, 700, 9200, 300])
  })

  it('does not drift in an hour of 60 Hz frames', () => {
    const { game, timers, alarms } = createGame()
    let rings = 0
    alarms.set(3_600_000)
    alarms.onRing = () => rings++
    for (let frame = 0; frame < 216_000; frame++) game.advance(1000 / 60)
    expect([game.now, timers.now, alarms.now, rings]).toEqual([3.6e6, 3.6e6, 3.6e6, 1])
  })

  it('costs its events, and not its length', () => {
    const { game, alarms } = createGame()
    alarms.set(1000)
    game.advance(365 * 86_400_000)
    expect(alarms.steps).toBe(2)
  })

  it('gives the same result as many short steps, also through saves', () => {
    const play = (periods, steps, saves) => {
      const world = createGame()
      const { game, economy, production, timers, alarms } = world
      const heard = record(world)
      timers.on('expired', () => economy.grant(0, 'gold', 7))
      timers.on('expired', () => production.enqueue('hall', 'worker'))
      production.on('completed', ({ id }) => production.remove(id) && alarms.set(periods[0] / 3))
      for (const period of periods) timers.create().start(period / 7, { periodic: true })
      for (const step of steps) {
        game.advance(step)
        if (saves) game.restore(throughJson(game.snapshot()))
      }
      return [heard, economy.view(0), production.view('hall'), game.nextDue]
    }
    const periods = fc.array(fc.integer({ min: 900, max: 20_000 }), { minLength: 1, maxLength: 4 })
    const steps = fc.array(fc.integer({ min: 0, max: 2500 }), { maxLength: 12 })
    fc.assert(
      fc.property(periods, steps, fc.boolean(), (periods, steps, saves) => {
        const total = steps.reduce((sum, step) => sum + step, 0)
        expect(play(periods, steps, saves)).toEqual(play(periods, [total], false))
      }),
    )
  })
})

describe('host code that misbehaves', () => {
  it('finishes the step when a listener throws, and then throws the first error', () => {
    const world = createGame()
    const heard = record(world)
    world.timers.create().start(100)
    world.timers.on('expired', () => {
      throw new Error('first')
    })
    world.production.enqueue('hall', 'worker')
    expect(() => world.game.advance(2000)).toThrow('first')
    expect([heard.at(-1), world.game.now]).toEqual([['job', 1000], 2000])
    expect(() => world.game.advance(1)).not.toThrow()
  })

  it('names a member whose nextDue never moves on, and changes nothing', () => {
    const timers = new Timers()
    timers.create().start(5)
    const game = new Timeline({ timers, stuck: { now: 0, nextDue: 0, advance() {} } })
    const before = game.snapshot()
    expect(() => game.advance(1000 / 60)).toThrow('The nextDue of "stuck" never moves on')
    expect(game.snapshot()).toEqual(before)
  })

  it('stops two members that keep making each other due', () => {
    const { game, timers, alarms } = createGame()
    const timer = timers.create()
    timer.start(30)
    timers.on('expired', () => alarms.set(0))
    alarms.onRing = () => timer.start(0)
    expect(() => game.advance(100)).toThrow(/never moves on.* at 30 ms/)
    expect([game.now, timers.now]).toEqual([30, 30])
  })

  it.each(['advance', 'restore'])('refuses %s from a listener', (method) => {
    const { game, economy, alarms } = createGame()
    const argument = method === 'advance' ? 1 : game.snapshot()
    alarms.onRing = () => game[method](argument)
    economy.on('gain', alarms.onRing)
    alarms.set(1)
    expect(() => economy.grant(0, 'gold', 1)).toThrow(`${method} cannot be called from a listener`)
    expect(() => game.advance(5)).toThrow(`${method} cannot be called from a listener`)
    expect(game.now).toBe(5)
  })

  it.each([Number.NaN, -1, Infinity, '5'])('refuses a step of %s', (ms) => {
    const { game } = createGame()
    const before = game.snapshot()
    expect(() => game.advance(ms)).toThrow(/^ms must be/)
    expect(game.snapshot()).toEqual(before)
  })

  it('refuses a step that one member has no time left for', () => {
    const timers = new Timers()
    timers.advance(4e12)
    const game = new Timeline({ timers })
    expect(() => game.advance(1)).toThrow('would take "timers" past 4000000000000 ms')
    expect(game.now).toBe(0)
  })

  it('names a nextDue that is not a time', () => {
    const game = new Timeline({ odd: { now: 0, nextDue: Number.NaN, advance() {} } })
    expect(() => game.advance(1)).toThrow('odd.nextDue must be a time in ms, or Infinity, got NaN')
    expect(game.now).toBe(0)
  })

  const timers = new Timers()
  it.each([
    [[timers], 'members must be an object'],
    [{ a: undefined }, 'The member "a" must be an object'],
    [{ a: {} }, 'The member "a" needs advance'],
    [{ labels: { now: 0, advance() {} } }, 'labels.nextDue must be a number'],
    [{ a: { snapshot: () => 1 } }, 'a.restore must be a function'],
    [{ a: { snapshot: async () => 1, restore() {} } }, 'The result of a.snapshot must be JSON'],
    [{ a: { snapshot: () => [() => 1], restore() {} } }, 'The result of a.snapshot must be JSON'],
    [{ a: timers, b: timers }, '"a" and "b" are the same object'],
  ])('refuses members that it could not run: case %#', (members, message) => {
    expect(() => new Timeline(members)).toThrow(message)
  })
})
