import { describe, expect, it } from 'vitest'
import { setUp } from './setup'

describe('events', () => {
  it('lets a listener call back in, and keeps events in order', () => {
    const { economy } = setUp()
    const heard = []
    economy.once('gain', () => economy.tribute(0, 1, 'gold', 4))
    economy.on('gain', ({ kind }) => heard.push(kind))
    expect(economy.grant(0, 'gold', 10)).toBe(10)
    expect(heard).toEqual(['grant', 'tribute'])
    expect(economy.view(0).balances.gold).toBe(6)
  })

  it('commits, finishes and rethrows the first error when listeners throw', () => {
    const { economy, gains } = setUp()
    economy.once('change', () => {
      throw new Error('first')
    })
    economy.once('gain', () => {
      throw new Error('second')
    })
    expect(() => economy.grant(0, 'gold', 10)).toThrow('first')
    expect(gains).toHaveLength(1)
    economy.grant(0, 'gold', 1)
    expect(economy.balance(0, 'gold')).toBe(11)
  })

  it('keeps those promises when only gains are listened for', () => {
    const { economy, gains } = setUp()
    economy.removeAllListeners('change')
    economy.once('gain', () => {
      economy.grant(1, 'gold', 2)
      throw new Error(`heard ${gains.length}`)
    })
    expect(() => economy.grant(0, 'gold', 1)).toThrow('heard 1')
    expect(gains.map(({ amount }) => amount)).toEqual([1, 2])
  })

  it('holds events until a batch ends', () => {
    const { economy, gains } = setUp()
    const heardInside = economy.batch(() => {
      economy.grant(0, 'gold', 1)
      economy.batch(() => economy.grant(1, 'gold', 2))
      return gains.length
    })
    expect([heardInside, gains.length]).toEqual([0, 2])
  })

  it('says nothing of a tribute that moves nothing', () => {
    const { economy, changes } = setUp()
    expect([economy.tribute(0, 1, 'gold', 5), changes]).toEqual([0, []])
  })

  it('asks isConnected about no one but those who may see', () => {
    const asked = []
    const { economy } = setUp({ isConnected: (player) => asked.push(player) })
    economy.grant(2, 'gold', 1)
    expect(asked).toEqual([2])
  })

  it('refuses a restore from a listener', () => {
    const { economy } = setUp()
    const saved = economy.snapshot()
    economy.on('gain', () => economy.restore(saved))
    expect(() => economy.grant(0, 'gold', 1)).toThrow('restore cannot be called from a listener')
    expect(economy.balance(0, 'gold')).toBe(1)
  })
})

describe('views', () => {
  it('and gains hold 0 for -0, as they would after a save', () => {
    const { economy, gains } = setUp()
    economy.grant(-0, 'gold', 1)
    economy.setBalance(0, 'gold', -0)
    expect([economy.view(0).balances.gold, gains[0].viewers]).toEqual([0, [0]])
  })

  it('stay the same object until their content changes, even across a restore', () => {
    const { economy } = setUp()
    const view = economy.view(0)
    const saved = economy.snapshot()
    economy.grant(1, 'gold', 5)
    economy.grant(0, 'gold', 5)
    economy.charge(0, { gold: 5 })
    expect(economy.view(0)).toBe(view)
    economy.food.set('army', { owner: 0, used: 90 })
    economy.upkeep(0)
    economy.restore(saved)
    expect(economy.view(0)).toBe(view)
  })

  it.each([
    ['balances', (economy) => economy.grant(0, 'lumber', 1)],
    ['food', (economy) => economy.food.setUsed(0, 1)],
    ['upkeep', (economy) => economy.setUpkeepRate(0, 'gold', 1)],
  ])('replace only their %s when that changes', (part, change) => {
    const { economy } = setUp()
    const before = economy.view(0)
    change(economy)
    const after = economy.view(0)
    expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual([part])
    expect([after, ...Object.values(after), after.upkeep.rates].every(Object.isFrozen)).toBe(true)
  })

  it('show a new tier whose rates are the same', () => {
    const { economy } = setUp({ rules: { resources: ['ore'], upkeepThresholds: [5] } })
    economy.view(0)
    economy.food.setUsed(0, 6)
    expect(economy.view(0).upkeep).toEqual({ tier: 1, rates: { ore: 100 } })
  })
})
