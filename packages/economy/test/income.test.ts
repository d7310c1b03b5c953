import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { frozenThrone, reignOfChaos, upkeepTiers } from '../src'
import { most, setUp, withRules } from './setup'

describe('income', () => {
  it('reports the net amount once it is in the balance', () => {
    const { economy, food, gains } = setUp()
    const at = { x: 100, y: 200, z: 3 }
    let seen: number | undefined
    economy.on('gain', () => {
      seen = economy.view(1).balances.gold
    })
    food.set('army', { owner: 1, used: 51 })
    expect(economy.creditIncome(1, 'gold', 10, at)).toBe(7)
    expect(seen).toBe(7)
    expect(gains).toEqual([
      { player: 1, resource: 'gold', amount: 7, gross: 10, kind: 'income', at, viewers: [1] },
    ])
    expect(gains[0].at).toBe(at)
  })

  it('rounds down exactly, however large', () => {
    const amounts = fc.oneof(fc.nat(1000), fc.nat(1e8), fc.maxSafeNat())
    const exact = (gross, rate) => {
      const { economy } = withRules({ resourceCap: most })
      economy.setUpkeepRate(0, 'gold', rate)
      const net = Number((BigInt(gross) * BigInt(rate)) / 100n)
      expect(economy.creditIncome(0, 'gold', gross)).toBe(net)
    }
    fc.assert(fc.property(amounts, fc.nat(100), exact), {
      examples: [
        [90, 70],
        [most, 99],
      ],
    })
  })

  it('taxes neither lumber nor grants, nor what is already stored', () => {
    const { economy, food, gains } = setUp()
    economy.creditIncome(0, 'gold', 100)
    food.set('army', { owner: 0, used: 90 })
    expect(economy.creditIncome(0, 'lumber', 10)).toBe(10)
    expect(economy.grant(0, 'gold', 250)).toBe(250)
    expect(economy.view(0).balances).toEqual({ gold: 350, lumber: 10 })
    expect(gains[2]).toMatchObject({ kind: 'grant', at: undefined })
  })

  it('stops at the cap, and says nothing when nothing arrives', () => {
    const { economy, gains, changes } = withRules({ resourceCap: 100 })
    expect([95, 10, 10, 0].map((gross) => economy.creditIncome(0, 'gold', gross))).toEqual([
      95, 5, 0, 0,
    ])
    expect(gains.map(({ amount }) => amount)).toEqual([95, 5])
    expect(changes).toEqual([0, 0])
  })

  it('keeps each kind of total apart', () => {
    const { economy, food } = withRules({ resourceCap: 100 })
    food.set('army', { owner: 0, used: 51 })
    economy.setGivesBounty(1, true)
    economy.creditIncome(0, 'gold', 50)
    economy.awardBounty({ killer: 0, victim: 1, bounty: { gold: { plus: 11 } } })
    economy.grant(0, 'gold', 60)
    economy.charge(0, { gold: 30 })
    economy.refund(0, { gold: 4 })
    economy.tribute(0, 1, 'gold', 9)
    economy.tribute(1, 0, 'gold', 2)
    expect(economy.statistics(0, 'gold')).toEqual({
      gathered: 50,
      granted: 60,
      bounty: 11,
      credited: 100,
      lostToUpkeep: 15,
      lostToCap: 6,
      spent: 26,
      given: 9,
      received: 2,
    })
  })

  it('holds totals and balances to safe integers', () => {
    const { economy } = setUp({ rules: { resources: ['gold'] } })
    economy.creditIncome(0, 'gold', most)
    expect(economy.creditIncome(0, 'gold', most)).toBe(0)
    economy.refund(0, { gold: most })
    economy.refund(0, { gold: most })
    expect(economy.balance(0, 'gold')).toBe(most)
    expect(economy.statistics(0, 'gold')).toMatchObject({
      gathered: most,
      lostToCap: most,
      spent: -most,
    })
  })
})

describe('upkeep', () => {
  it.each([
    [frozenThrone, [0, 50, 50.5, 80, 81, 500], 100],
    [reignOfChaos, [0, 40, 41, 70, 71, 500], 90],
  ])('changes tier just above each threshold of preset %#', (rules, foods, ceiling) => {
    const { economy, food } = setUp({ rules })
    const upkeeps = foods.map((used) => {
      food.set('army', { owner: 0, used })
      return economy.upkeep(0)
    })
    expect(upkeeps).toEqual(
      [0, 0, 1, 1, 2, 2].map((tier) => ({ tier, rates: { gold: 100 - 30 * tier, lumber: 100 } })),
    )
    expect(food.ceiling(0)).toBe(ceiling)
    expect(economy.grant(0, 'gold', 1e6)).toBe(65_535)
  })

  it('ends thresholds at a 0, lets them repeat, and repeats the last tax', () => {
    const tiers = (upkeepThresholds) =>
      upkeepTiers({ resources: ['ore'], upkeepThresholds, upkeepTax: { ore: [0, 0.07] } })
    expect(tiers([0])).toEqual([{ tier: 0, upTo: null, rates: { ore: 100 } }])
    expect(tiers([10, 10, 0, 5]).map(({ upTo, rates }) => [upTo, rates.ore])).toEqual([
      [10, 100],
      [10, 93],
      [null, 93],
    ])
  })

  it('keeps a scripted rate until food used changes, even within a tier', () => {
    const { economy, food, changes } = setUp()
    economy.setUpkeepRate(0, 'lumber', 50)
    expect(changes).toEqual([0])
    food.set('farm', { owner: 0, made: 6 })
    expect(economy.creditIncome(0, 'lumber', 10)).toBe(5)
    food.set('worker', { owner: 0, used: 1 })
    expect(economy.upkeep(0)).toEqual({ tier: 0, rates: { gold: 100, lumber: 100 } })
  })
})
