import { describe, expect, it } from 'vitest'
import { village } from './setup'

function working(jobs, { rates = {}, has = {}, rules } = {}) {
  const game = village(rules)
  game.economy.refund(0, has)
  game.economy.flow.set('base', { owner: 0, rates })
  for (const [id, job] of Object.entries(jobs)) {
    game.payments.start(id, { owner: 0, time: 10_000, ...job })
  }
  const paces = () => Object.keys(jobs).map((id) => game.payments.read(id).pace)
  return { ...game, paces }
}

const hundred = { cost: { wood: 100 } }

describe('a payment', () => {
  it('draws evenly, and costs exactly its price', () => {
    const { economy, payments, edges } = working({ a: hundred }, { has: { wood: 100 } })
    economy.advance(5000)
    expect([economy.balance(0, 'wood'), economy.view(0).flows.wood.jobs]).toEqual([50, 10])
    const half = { progress: 0.5, pace: 1, duration: 10_000, endsAt: 10_000, paid: { wood: 50 } }
    expect(payments.read('a')).toEqual(half)
    economy.advance(9000)
    expect(payments.read('a')).toEqual({ ...half, progress: 1, paid: { wood: 100 } })
    expect([payments.finished(0), edges]).toEqual([['a'], ['empty 0 wood 10000']])
    payments.end('a')
    expect([payments.finished(0), payments.read('a')]).toEqual([[], undefined])
  })

  it.each([
    [0, 1, 0.001],
    [12_000, 1.2, 10_000],
    [1000, 1 / 3, 3000],
    [1000, 3, 333.334],
  ])('of %d ms at speed %d ends at %d', (time, speed, expected) => {
    const { economy } = working({ a: { ...hundred, time, speed } }, { has: { wood: 500 } })
    expect(economy.nextDue).toBe(expected)
  })

  it('keeps its progress through a halt and a change of speed', () => {
    const { economy, payments } = working({ a: hundred }, { has: { wood: 100 } })
    economy.advance(4000)
    payments.setSpeed('a', 0)
    economy.advance(4000)
    expect(payments.read('a')).toMatchObject({ progress: 0.4, pace: 1, endsAt: Infinity })
    payments.setSpeed('a', 2)
    expect(payments.read('a').endsAt).toBe(11_000)
    expect(() => payments.start('a', { owner: 0, cost: {}, time: 1 })).toThrow('id must be')
  })

  it('refunds its fraction too, even above the capacity', () => {
    const { economy, payments } = working({}, { has: { wood: 9 }, rules: { storage: { wood: 5 } } })
    for (let i = 0; i < 30; i++) {
      payments.start(i, { owner: 0, cost: { wood: 7 }, time: 3000 })
      economy.advance(500)
      expect(payments.end(i, 1)).toEqual({ wood: 1 })
    }
    expect(economy.balance(0, 'wood')).toBe(9)
    payments.start('third', { owner: 0, cost: { wood: 9 }, time: 1 })
    economy.advance(1)
    expect([payments.end('third', 1 / 3), economy.balance(0, 'wood')]).toEqual([{ wood: 3 }, 3])
  })
})

describe('stalls', () => {
  it('share what is left after drains, and let other jobs go on', () => {
    const jobs = { a: hundred, b: { cost: { wood: 200 } }, free: { cost: {} } }
    const { economy, payments, paces, edges } = working(jobs, { rates: { wood: 12 } })
    economy.flow.set('fire', { owner: 0, rates: { wood: -2 } })
    expect([paces(), payments.read('a').endsAt]).toEqual([[1 / 3, 1 / 3, 1], 30_000])
    economy.advance(30_000)
    expect([payments.finished(0), economy.balance(0, 'wood'), edges]).toEqual([
      ['free', 'a', 'b'],
      0,
      [],
    ])
    expect(economy.statistics(0, 'wood').spent).toBe(360)
  })

  it('raise all paces together, until each meets a resource that is used up', () => {
    const jobs = { a: hundred, both: { cost: { wood: 100, crop: 100 } } }
    expect(working(jobs, { rates: { wood: 10, crop: 2 } }).paces()).toEqual([0.8, 0.2])
    expect(working(jobs, { rates: { wood: 10, crop: 9 } }).paces()).toEqual([0.5, 0.5])
    expect(working(jobs, { rates: { wood: 10 } }).paces()).toEqual([1, 0])
  })

  it('stop with the progress kept, and go on at a credit', () => {
    const { economy, payments } = working({ a: hundred }, { has: { wood: 30 } })
    const revision = payments.revision(0)
    economy.advance(20_000)
    expect(payments.read('a')).toMatchObject({ progress: 0.3, pace: 0, endsAt: Infinity })
    expect([payments.revision(0) === revision, economy.nextDue]).toEqual([false, Infinity])
    economy.grant(0, 'wood', 70)
    expect(payments.read('a').endsAt).toBe(27_000)
  })

  it('count no crumb as money, and lose no time between jobs', () => {
    const job = { owner: 0, cost: { wood: 10 }, time: 1000 }
    const { economy, payments } = working({ a: job }, { rates: { wood: 3 } })
    for (const [id, endsAt] of [
      ['b', 6666.667],
      ['c', 10_000],
    ]) {
      economy.advance(payments.read(id === 'b' ? 'a' : 'b').endsAt - economy.now)
      payments.start(id, job)
      expect(payments.read(id)).toMatchObject({ pace: 0.3, endsAt })
    }
    economy.flow.clear('base')
    expect(payments.read('c')).toMatchObject({ pace: 0, endsAt: Infinity })
  })

  it('finish every job when the money is just enough', () => {
    const jobs = { a: { cost: { wood: 61 }, time: 7001 }, b: { cost: { wood: 39 }, time: 2999 } }
    const { economy, payments } = working(jobs, { has: { wood: 100 } })
    economy.advance(7001)
    expect(payments.finished(0)).toEqual(['b', 'a'])
  })

  it('are paid from income first at the capacity', () => {
    const game = { rates: { wood: 15 }, has: { wood: 50 }, rules: { storage: { wood: 50 } } }
    const { economy, edges } = working({ a: hundred }, game)
    economy.advance(10_000)
    expect([economy.statistics(0, 'wood').lostToCap, economy.balance(0, 'wood'), edges]).toEqual([
      50,
      50,
      [],
    ])
  })
})

describe('for a job system', () => {
  it('affordsAt is the first µs at which the cost can be paid', () => {
    const { economy, payments } = working(
      {},
      { rates: { wood: 3, crop: -1 }, has: { crop: 10 }, rules: { storage: { wood: 50 } } },
    )
    const costs = [
      { crop: 10 },
      { wood: 10 },
      { wood: 3, crop: 9 },
      { wood: 4, crop: 9 },
      { wood: 51 },
    ]
    expect(costs.map((cost) => payments.affordsAt(0, cost))).toEqual([
      0,
      3333.334,
      1000,
      Infinity,
      Infinity,
    ])
    economy.advance(3333.334)
    expect(economy.charge(0, { wood: 10 })).toBe(true)
  })

  it('a watcher hears of everything but drift', () => {
    const { economy, payments } = working({ a: hundred }, { rates: { wood: 20 } })
    const heard = []
    const stop = payments.watch((player) => heard.push(player))
    economy.advance(9000)
    economy.grant(1, 'wood', 1)
    economy.advance(9000)
    economy.restore(economy.snapshot())
    economy.removePlayer(1)
    stop()
    economy.grant(0, 'wood', 1)
    expect(heard).toEqual([1, 0, undefined, 1])
  })

  it('is right when a timeline has moved the clock, and keeps untold events in a save', () => {
    const { economy, payments, edges } = working({ a: hundred }, { has: { wood: 100 } })
    const heard = []
    payments.watch((player) => heard.push(player))
    economy.timelineHooks.stepping.clock.moveBy(10_000_000, 0)
    payments.catchUp()
    expect([heard, payments.finished(0), edges, economy.nextDue]).toEqual([[0], ['a'], [], 10_000])
    economy.restore(economy.snapshot())
    economy.timelineHooks.stepping.runDue()
    expect([edges, economy.nextDue]).toEqual([['empty 0 wood 10000'], Infinity])
  })
})
