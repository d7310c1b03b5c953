import { describe, expect, it } from 'vitest'
import { setUp, teammate, withRules } from './setup'

describe('spending', () => {
  it('takes a whole cost or nothing, and names shortages in the order of the rules', () => {
    const { economy, gains } = setUp()
    economy.setBalance(0, 'gold', 80)
    economy.setBalance(0, 'lumber', 20)
    expect(economy.shortage(0, { lumber: 21, gold: 81 })).toBe('gold')
    expect(economy.shortage(0, { lumber: 21, gold: undefined })).toBe('lumber')
    expect(economy.charge(0, { gold: 80, lumber: 21 })).toBe(false)
    expect(economy.charge(0, { gold: 81 })).toBe(false)
    expect(economy.view(0).balances).toEqual({ gold: 80, lumber: 20 })
    expect(economy.shortage(0, { gold: 80, lumber: 20 })).toBeUndefined()
    expect(economy.charge(0, { gold: 80, lumber: 20 })).toBe(true)
    expect(economy.view(0).balances).toEqual({ gold: 0, lumber: 0 })
    expect(gains).toEqual([])
  })

  it('announces only what moves money', () => {
    const { economy, changes } = setUp()
    expect(economy.charge(0, {})).toBe(true)
    economy.refund(0, { gold: 0 })
    economy.setBalance(0, 'gold', 0)
    expect(changes).toEqual([])
    economy.refund(1, { gold: 5 })
    economy.charge(1, { gold: 5 })
    economy.setBalance(2, 'gold', 5)
    expect(changes).toEqual([1, 1, 2])
  })

  it('lets a refund pass the cap, and nothing else', () => {
    const { economy } = withRules({ resourceCap: 100 })
    economy.setBalance(0, 'gold', 500)
    economy.refund(0, { gold: 30 })
    expect(economy.grant(0, 'gold', 5)).toBe(0)
    economy.setBalance(0, 'gold', 140)
    expect(economy.balance(0, 'gold')).toBe(130)
    economy.setBalance(0, 'gold', 120)
    expect(economy.balance(0, 'gold')).toBe(120)
  })
})

describe('tribute', () => {
  it('is an untaxed gain for the receiver', () => {
    const { economy, food, gains, changes } = setUp()
    food.set('army', { owner: 1, used: 90 })
    economy.setBalance(0, 'gold', 40)
    economy.alliances.set(3, 1, teammate)
    changes.length = 0
    expect(economy.tribute(0, 1, 'gold', 100, 'market')).toBe(40)
    expect(gains).toEqual([
      {
        player: 1,
        resource: 'gold',
        amount: 40,
        gross: 40,
        kind: 'tribute',
        at: 'market',
        viewers: [1, 3],
      },
    ])
    expect(changes).toEqual([0, 1])
  })

  it('takes only what can arrive', () => {
    const { economy, changes } = withRules({ resourceCap: 100 })
    economy.setBalance(0, 'gold', 50)
    economy.setBalance(1, 'gold', 90)
    expect(economy.tribute(0, 1, 'gold', 50)).toBe(10)
    changes.length = 0
    expect(economy.tribute(0, 1, 'gold', 50)).toBe(0)
    expect(economy.tribute(0, 0, 'gold', 5)).toBe(0)
    expect([economy.balance(0, 'gold'), economy.balance(1, 'gold')]).toEqual([40, 100])
    expect(changes).toEqual([])
  })
})
