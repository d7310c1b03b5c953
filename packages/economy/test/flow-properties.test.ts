import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { balanceAt } from '../src'
import { throughJson, village } from './setup'
import { TickingVillage } from './ticking-village'

const resources = ['wood', 'crop', 'ore']
const rules = { resources, storage: { wood: 40, crop: 15 }, upkeepTax: { wood: [0.3] } }

const some = (value, names = resources) =>
  fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] })
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args)
const id = fc.nat(4)
const resource = fc.constantFrom(...resources)
// Round numbers make ties, and odd ones make moments that fall between two µs.
const rate = fc.oneof(
  fc.constantFrom(-10, -5, 5, 10, 20),
  fc.integer({ min: -15e6, max: 40e6 }).map((millionths) => millionths / 1e6),
)
const cost = some(fc.oneof(fc.constantFrom(10, 20), fc.nat(60)))
const time = fc.oneof(fc.constantFrom(1000, 2000), fc.integer({ min: 200, max: 3000 }))
const speed = fc.constantFrom(1, 1, 0, 0.5, 1.2, 1 / 3, 3)

const timed = [
  call('flow', id, some(rate)),
  call('store', id, some(fc.nat(30), ['wood', 'crop'])),
  call('start', id, fc.record({ cost, time, speed })),
  call('start', id, fc.record({ cost, time, speed })),
  call('speed', id, speed),
  call('end', id, fc.constantFrom(0, 1, 0.75)),
  call('grant', resource, fc.nat(30)),
  call('wait', time),
  call('wait', time),
]
const scriptOf = (...calls) => fc.array(fc.oneof(...calls), { maxLength: 40, size: 'max' })
const scripts = scriptOf(
  ...timed,
  call('income', resource, fc.nat(9)),
  call('charge', cost),
  call('tax', resource, fc.nat(100)),
)

function run({ economy, payments }, [name, first, second], wait = (ms) => economy.advance(ms)) {
  const actions = {
    flow: () => economy.flow.set(first, { owner: 0, rates: second }),
    store: () => economy.storage.set(first, { owner: 0, stores: second }),
    start: () => payments.read(first) ?? payments.start(first, { owner: 0, ...second }),
    speed: () => payments.setSpeed(first, second),
    end: () => payments.end(first, second),
    grant: () => economy.grant(0, first, second),
    income: () => economy.creditIncome(0, first, second),
    charge: () => economy.charge(0, first),
    tax: () => economy.setUpkeepRate(0, first, second),
    wait: () => wait(first),
  }
  return actions[name]()
}

const outcome = ({ economy, payments, edges }) =>
  JSON.stringify([
    economy.snapshot(),
    economy.view(0),
    economy.nextDue,
    [0, 1, 2, 3, 4].map((job) => payments.read(job)),
    edges,
  ])

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { numRuns })

describe('over any flows, stores and payments', () => {
  it('long steps equal short ones, with any reads and saves between them', () => {
    check(80, scripts, fc.integer({ min: 97_001, max: 900_000 }), (script, micros) => {
      const [long, short] = [village(rules), village(rules)]
      const inSteps = (ms) => {
        for (let left = ms * 1000, i = 0; left > 0; left -= micros, i++) {
          short.economy.advance(Math.min(left, micros) / 1000)
          if (i % 2) short.economy.view(0)
          if (i % 3 === 1) short.economy.restore(throughJson(short.economy.snapshot()))
        }
        // The error of dividing by 1,000 is no part of the game.
        short.economy.timelineHooks.stepping.clock.moveBy(0, 0)
      }
      for (const command of script) {
        run(long, command)
        run(short, command, inSteps)
      }
      expect(outcome(short)).toBe(outcome(long))
    })
  })

  it('the statistics explain each balance', () => {
    check(150, scripts, (script) => {
      const game = village(rules)
      for (const command of script) {
        run(game, command)
        for (const name of resources) {
          const { gathered, granted, credited, ...rest } = game.economy.statistics(0, name)
          expect(game.economy.balance(0, name)).toBe(credited - rest.spent)
          const unexplained = gathered + granted - credited - rest.lostToUpkeep - rest.lostToCap
          expect(Math.abs(unexplained)).toBeLessThanOrEqual(3)
        }
      }
    })
  })

  it('finished jobs cost exactly their prices, and cancelled ones nothing', () => {
    const job = fc.record({ cost, time, speed: speed.filter(Boolean), cancel: fc.boolean() })
    const income = fc.record(
      Object.fromEntries(resources.map((name) => [name, rate.map((r) => Math.abs(r) + 1)])),
    )
    check(150, fc.array(job, { maxLength: 12 }), income, (jobs, rates) => {
      const { economy, payments } = village(rules)
      economy.flow.set('base', { owner: 0, rates })
      for (const [i, { cost, time, speed }] of jobs.entries()) {
        payments.start(i, { owner: 0, cost, time, speed })
        economy.advance(time / 7)
      }
      for (const [i, { cancel }] of jobs.entries()) if (cancel) payments.end(i, 1)
      economy.advance(1e7)
      const kept = jobs.filter(({ cancel }) => !cancel)
      expect(payments.finished(0)).toHaveLength(kept.length)
      for (const name of resources) {
        const price = kept.reduce((sum, job) => sum + (job.cost[name] ?? 0), 0)
        expect(economy.statistics(0, name).spent).toBe(price)
      }
    })
  })

  it('it comes to rest after a few events, and balanceAt is right between them', () => {
    check(200, scripts, (script) => {
      const game = village(rules)
      const { economy, edges } = game
      for (const command of script) run(game, command)
      edges.length = 0
      for (let events = 0; economy.nextDue < Infinity; events++) {
        expect(events).toBeLessThan(25)
        const view = throughJson(economy.view(0))
        const due = economy.nextDue
        for (const share of [0.25, 0.5, 0.9]) {
          economy.advance(Math.floor((due - economy.now) * share))
          const guessed = resources.map((name) => balanceAt(view, name, economy.now))
          expect(guessed).toEqual(resources.map((name) => economy.balance(0, name)))
        }
        economy.advance(due - economy.now)
      }
      expect(edges.length).toBeLessThan(12)
    })
  })

  it('it agrees with a simulation in ticks of 1 ms', () => {
    check(40, scriptOf(...timed), (script) => {
      const game = village(rules)
      const naive = new TickingVillage(rules)
      for (const command of script) {
        run(game, command)
        runNaive(naive, command)
        for (const name of resources) {
          const difference = naive.balances[name] - game.economy.balance(0, name)
          expect(Math.abs(difference - 0.5)).toBeLessThan(0.8)
        }
        for (const [job, { progress }] of naive.jobs) {
          expect(Math.abs(game.payments.read(job).progress - progress)).toBeLessThan(0.02)
        }
      }
    })
  })
})

function runNaive(naive, [name, first, second]) {
  const { balances, jobs } = naive
  const job = jobs.get(first)
  const actions = {
    flow: () => naive.flows.set(first, second),
    store: () => naive.stores.set(first, second),
    start: () => job ?? jobs.set(first, { ...second, progress: 0 }),
    speed: () => job && Object.assign(job, { speed: second }),
    end: () => {
      for (const name in job?.cost) balances[name] += job.cost[name] * job.progress * second
      jobs.delete(first)
    },
    grant: () => {
      const limit = Math.max(naive.capacity(first), balances[first])
      balances[first] = Math.min(balances[first] + second, limit)
    },
    wait: () => {
      for (let tick = 0; tick < first; tick++) naive.tick(1)
    },
  }
  actions[name]()
}
