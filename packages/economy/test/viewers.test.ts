import { describe, expect, it } from 'vitest'
import { setUp, teammate } from './setup'

const none = { allied: false, sharedVision: false, sharedControl: false, advancedControl: false }
const all = { allied: true, sharedVision: true, sharedControl: true, advancedControl: true }

describe('alliances', () => {
  it.each(Object.keys(all))('keeps %s apart, in one direction', (flag) => {
    const { alliances } = setUp().economy
    alliances.set(0, 1, { [flag]: true })
    expect([alliances.get(0, 1), alliances.get(1, 0)]).toEqual([{ ...none, [flag]: true }, none])
    alliances.set(0, 1, all)
    alliances.set(0, 1, { allied: undefined, [flag]: false })
    expect(alliances.get(0, 1)).toEqual({ ...all, [flag]: false })
  })

  it('holds every flag toward oneself', () => {
    const { economy } = setUp()
    economy.alliances.set(2, 2, { allied: false })
    expect(economy.alliances.get(2, 2)).toEqual(all)
    expect(economy.snapshot().alliances.flags).toEqual([])
  })

  it('announces the owner whose audience changed', () => {
    const { economy, changes } = setUp()
    economy.alliances.set(1, 2, { allied: true })
    expect(changes).toEqual([])
    economy.alliances.set(1, 2, { advancedControl: true })
    expect(changes).toEqual([2])
  })
})

describe('who sees a gain', () => {
  it.each([
    [teammate, true],
    [{ ...all, allied: false }, false],
    [{ ...all, advancedControl: false }, false],
  ])('a viewer with %o: %s', (flags, sees) => {
    const { economy, gains } = setUp()
    economy.alliances.set(1, 0, flags)
    economy.creditIncome(0, 'gold', 10)
    economy.creditIncome(1, 'gold', 10)
    expect(gains.map(({ viewers }) => viewers)).toEqual([sees ? [0, 1] : [0], [1]])
    expect([economy.canSee(1, 0), economy.canSee(0, 1), economy.canSee(0, 0)]).toEqual([
      sees,
      false,
      true,
    ])
  })

  it('lists viewers in ascending order, as alliances come and go', () => {
    const { economy, gains } = setUp({ players: 1024 })
    for (const viewer of [1023, 9, 100]) economy.alliances.set(viewer, 20, teammate)
    economy.grant(20, 'gold', 1)
    economy.alliances.set(100, 20, { allied: false })
    economy.grant(20, 'gold', 1)
    expect(gains.map(({ viewers }) => viewers)).toEqual([
      [9, 20, 100, 1023],
      [9, 20, 1023],
    ])
    expect(() => gains[1].viewers.push(3)).toThrow(TypeError)
  })

  it('asks who is connected at each gain, and credits an absent owner', () => {
    const connected = new Set([1])
    const { economy, gains } = setUp({ isConnected: (player) => connected.has(player) })
    economy.alliances.set(1, 0, teammate)
    economy.creditIncome(0, 'gold', 10)
    connected.clear()
    economy.creditIncome(0, 'gold', 10)
    expect(gains.map(({ viewers }) => viewers)).toEqual([[1], []])
    expect(economy.balance(0, 'gold')).toBe(20)
  })

  it('credits nothing when isConnected throws', () => {
    const { economy } = setUp({ isConnected: () => JSON.parse('') })
    expect(() => economy.grant(0, 'gold', 10)).toThrow(SyntaxError)
    expect(economy.balance(0, 'gold')).toBe(0)
  })
})
