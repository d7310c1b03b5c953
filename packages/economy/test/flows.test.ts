import { describe, expect, it } from 'vitest'
import { balanceAt } from '../src'
import { resourceBar } from '../src/hud'
import { isDeeplyFrozen, most, throughJson, village } from './setup'

const hour = 3_600_000
const taxed = { upkeepTax: { wood: [0.3] } }

function flowing(rates, rules = {}) {
  const game = village(rules)
  game.economy.flow.set('mill', { owner: 0, rates })
  return game
}

describe('flows', () => {
  it('bring a unit on the first whole µs at or after its moment, with no gain', () => {
    const { economy, gains } = flowing({ wood: 3 })
    economy.advance(333.333)
    expect(economy.balance(0, 'wood')).toBe(0)
    economy.advance(0.001)
    expect([economy.balance(0, 'wood'), economy.now, gains]).toEqual([1, 333.334, []])
  })

  it.each([
    [0.000001, 1000, 1e9, 1],
    [0.1, 1000, 30_000, 3],
    [30, hour, 8 * hour, 240],
    [1, 1000 / 60, 1000, 60],
    [1e12, 1, 1000, 1e15],
    [most, 0.001, 1e12, most],
  ])('at %d each %d ms, for %d ms, give %d', (wood, ratePeriod, ms, expected) => {
    const { economy } = flowing({ wood }, { ratePeriod })
    economy.advance(ms)
    expect(economy.balance(0, 'wood')).toBe(expected)
  })

  it('follow the entity: set again, moved to another owner, and cleared', () => {
    const { economy, changes } = flowing({ wood: 10 })
    economy.flow.set('mill', { owner: 0, rates: { wood: 10, crop: 0 } })
    economy.flow.clear('unknown')
    expect(changes).toEqual([0])
    economy.advance(1000)
    economy.flow.set('mill', { owner: 1, rates: { wood: 4 } })
    economy.advance(1000)
    economy.flow.clear('mill')
    economy.advance(1000)
    expect([economy.balance(0, 'wood'), economy.balance(1, 'wood')]).toEqual([10, 4])
    expect(changes).toEqual([0, undefined, 0, 1, undefined, 1])
  })

  it('pay the upkeep that is in force at each moment, whatever the rounding', () => {
    const rules = { upkeepThresholds: [10], upkeepTax: { wood: [0, 0.3] }, taxRounding: 'down' }
    const { economy, food } = flowing({ wood: 1 }, rules)
    economy.advance(10_000)
    food.set('army', { owner: 0, used: 11 })
    expect(economy.view(0).flows.wood.income).toBe(0.7)
    economy.advance(10_000)
    food.clear('army')
    economy.advance(10_000)
    const totals = { gathered: 30, lostToUpkeep: 3, credited: 27 }
    expect(economy.statistics(0, 'wood')).toMatchObject(totals)
    economy.setGathered(0, 'wood', 5)
    expect(economy.statistics(0, 'wood').gathered).toBe(5)
  })

  it('forgive a drain at 0, and say so once', () => {
    const { economy, edges } = flowing({ crop: -3 })
    economy.flow.set('field', { owner: 0, rates: { crop: 1 } })
    economy.grant(0, 'crop', 5)
    expect(economy.nextDue).toBe(2500)
    economy.advance(10_000)
    expect([edges, economy.nextDue]).toEqual([['empty 0 crop 2500'], Infinity])
    expect(economy.statistics(0, 'crop')).toMatchObject({ credited: 15, spent: 15 })
    economy.grant(0, 'crop', 1)
    economy.advance(1000)
    expect(edges.at(-1)).toBe('empty 0 crop 10500')
  })

  it('let a listener act at the moment of its event', () => {
    const { economy, edges } = flowing({ wood: 10 }, { storage: { wood: 100 } })
    economy.on('full', () => economy.charge(0, { wood: 100 }))
    economy.advance(25_000)
    expect(edges).toEqual(['full 0 wood 10000', 'full 0 wood 20000'])
    expect(economy.balance(0, 'wood')).toBe(50)
    economy.on('full', () => economy.advance(1))
    expect(() => economy.advance(6000)).toThrow('advance cannot be called from a listener')
    expect(economy.now).toBe(31_000)
  })
})

describe('storage', () => {
  const storage = { wood: 100 }

  it('stops flows and credits, and counts what is lost after drains', () => {
    const { economy, edges } = flowing({ wood: 30 }, { storage })
    economy.flow.set('fire', { owner: 0, rates: { wood: -10 } })
    economy.storage.set('barn', { owner: 0, stores: { wood: 100 } })
    economy.advance(20_000)
    expect([economy.balance(0, 'wood'), edges]).toEqual([200, ['full 0 wood 10000']])
    expect([economy.grant(0, 'wood', 7), economy.grant(1, 'wood', 150)]).toEqual([0, 100])
    expect(economy.statistics(0, 'wood')).toMatchObject({ spent: 200, lostToCap: 207 })
  })

  it('keeps what is above a lost store, and lets it fall but not rise', () => {
    const { economy } = flowing({ wood: 10 }, { storage })
    economy.storage.set('barn', { owner: 0, stores: { wood: 900 } })
    economy.advance(50_000)
    economy.storage.clear('barn')
    economy.advance(50_000)
    expect([economy.balance(0, 'wood'), economy.view(0).capacities]).toEqual([500, storage])
    economy.flow.set('fire', { owner: 0, rates: { wood: -11 } })
    economy.advance(50_000)
    expect(economy.balance(0, 'wood')).toBe(450)
  })

  it('is never above the resource cap', () => {
    const { economy } = village({ storage, resourceCap: 150 })
    economy.storage.set('barn', { owner: 0, stores: { wood: most } })
    economy.storage.set('shed', { owner: 0, stores: { wood: 3 } })
    expect(economy.view(0).capacities).toEqual({ wood: 150 })
    economy.storage.clear('barn')
    expect(economy.view(0).capacities).toEqual({ wood: 103 })
  })

  it('is full again only after the balance has been a whole unit below', () => {
    const { economy, edges } = flowing({ wood: 1 }, { storage: { wood: 2 } })
    for (const dip of [999, 1000]) {
      economy.advance(5000)
      economy.flow.set('mill', { owner: 0, rates: { wood: -1 } })
      economy.advance(dip)
      economy.flow.set('mill', { owner: 0, rates: { wood: 1 } })
    }
    economy.advance(5000)
    expect(edges).toEqual(['full 0 wood 2000', 'full 0 wood 12999'])
  })
})

describe('tax', () => {
  it.each([
    [undefined, 7],
    ['down', 0],
  ])('with the rounding %s leaves %d of ten credits of 1', (taxRounding, expected) => {
    const { economy } = village({ ...taxed, taxRounding })
    for (let i = 0; i < 10; i++) economy.creditIncome(0, 'wood', 1)
    expect(economy.balance(0, 'wood')).toBe(expected)
    expect(economy.statistics(0, 'wood').lostToUpkeep).toBe(10 - expected)
  })

  it('shares its fraction with flows, and setBalance clears it', () => {
    const { economy } = flowing({ wood: 1 }, taxed)
    economy.advance(500)
    expect(economy.creditIncome(0, 'wood', 1)).toBe(1)
    economy.advance(500)
    economy.setBalance(0, 'wood', 1)
    expect(economy.creditIncome(0, 'wood', 1)).toBe(0)
  })
})

describe('views', () => {
  function mill() {
    const game = flowing({ wood: 30, crop: -2 }, { storage: { wood: 800 }, ratePeriod: hour })
    game.economy.storage.set('barn', { owner: 0, stores: { wood: 400 } })
    game.economy.grant(0, 'wood', 640)
    game.economy.grant(0, 'crop', 5)
    return game
  }

  it('have rates and capacities, and stay the same until a whole balance moves', () => {
    const { economy } = mill()
    const view = economy.view(0)
    expect([view.flows, view.capacities, isDeeplyFrozen(view)]).toEqual([
      { wood: { income: 30, drain: 0, jobs: 0 }, crop: { income: 0, drain: 2, jobs: 0 } },
      { wood: 1200 },
      true,
    ])
    economy.advance(1)
    const later = economy.view(0)
    economy.advance(100_000)
    expect(economy.view(0)).toBe(later)
  })

  it('give balanceAt all that it needs', () => {
    const view = throughJson(mill().economy.view(0))
    const at = (resource) =>
      [0, 1, hour - 0.001, hour, 99 * hour].map((t) => balanceAt(view, resource, t))
    expect(at('wood')).toEqual([640, 640, 669, 670, 1200])
    expect(at('crop')).toEqual([5, 4, 3, 3, 0])
    expect(() => balanceAt(view, 'ore', 0)).toThrow('resource must be one of')
    expect(() => balanceAt(view, 'wood', Number.NaN)).toThrow('now must be a finite number')
  })

  it('show on the resource bar', () => {
    const { economy } = mill()
    const { wood, crop } = resourceBar(economy.view(0), economy.rules).resources
    expect([wood.text, wood.rate, crop.text, crop.rate]).toEqual([
      '640 / 1200',
      '+30/h',
      '5',
      '-2/h',
    ])
    expect(wood.tooltip.heading).toBe('Wood: 640 / 1200 (+30/h)')
    expect(resourceBar(economy.view(1), economy.rules).resources.wood.rate).toBeUndefined()
    const rules = { ...economy.rules, ratePeriod: 5000 }
    expect(resourceBar(economy.view(0), rules).resources.wood.rate).toBe('+30/5s')
  })
})

it.each([
  [
    (e) => e.flow.set('mill', { owner: 0, rates: { wood: Number.NaN } }),
    'rates.wood must be a finite',
  ],
  [(e) => e.flow.set('mill', { owner: 0, rates: { crop: 1, wood: -Infinity } }), 'rates.wood must'],
  [(e) => e.flow.set('mill', { owner: 0, rates: { wood: 1e16 } }), `to ${most}`],
  [(e) => e.flow.set('mill', { owner: 0, rates: { ore: 1 } }), 'got "ore"'],
  [(e) => e.flow.set('mill', { owner: 0, rate: { wood: 1 } }), 'Did you mean "rates"'],
  [(e) => e.flow.set('mill', { owner: 2, rates: {} }), 'owner must be a player'],
  [(e) => e.flow.check({ wood: '1' }), 'rates.wood must'],
  [(e) => e.storage.set('barn', { owner: 0, stores: { crop: 1 } }), 'Cannot store "crop"'],
  [(e) => e.storage.set('barn', { owner: 0, stores: { wood: -1 } }), 'stores.wood must be a whole'],
  [(e) => e.advance(-1), 'ms must be'],
  [(e) => e.payments.start('job', { owner: 0, cost: {}, time: -1 }), 'time must be'],
  [(e) => e.payments.setSpeed('job', Infinity), 'speed must be'],
  [(e) => e.payments.end('job', 2), 'refundShare must be'],
  [(e) => e.removePlayer(2), 'player must be'],
  [() => village({ storage: { ore: 1 } }), 'a key of rules.storage must'],
  [() => village({ storage: { wood: 0.5 } }), 'rules.storage.wood must'],
  [() => village({ ratePeriod: 0 }), 'rules.ratePeriod must'],
  [() => village({ taxRounding: 'up' }), 'rules.taxRounding must'],
  [() => village({ renamed: { lumber: 'ore' } }), 'rules.renamed.lumber must'],
  [() => village({ renamed: { wood: 'crop' } }), 'a key of rules.renamed must'],
])('bad input %# throws, and changes nothing', (call, message) => {
  const { economy, changes } = flowing({ wood: 1 }, { storage: { wood: 5 } })
  const before = economy.snapshot()
  expect(() => call(economy)).toThrow(message)
  expect([economy.snapshot(), changes]).toEqual([before, [0]])
})
