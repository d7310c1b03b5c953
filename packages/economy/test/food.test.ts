import { describe, expect, it } from 'vitest'
import { setUp } from './setup'

describe('the food ledger', () => {
  it('counts an entity once, and takes back exactly that', () => {
    const { food, changes } = setUp()
    food.set('hall', { owner: 0, made: 12, used: 0.5 })
    food.set('hall', { owner: 0, made: 12, used: 0.5 })
    expect(food.of(0)).toEqual({ used: 0.5, made: 12, cap: 12 })
    food.clear('hall')
    expect(changes).toEqual([0, 0])
    food.clear('hall')
    expect(food.of(0)).toEqual({ used: 0, made: 0, cap: 0 })
  })

  it('moves food with a change of owner before telling anyone', () => {
    const { economy, food } = setUp()
    food.set('knight', { owner: 0, used: 4 })
    const seen = []
    economy.on('change', (player) => seen.push([player, food.of(0).used, food.of(1).used]))
    food.set('knight', { owner: 1, used: 4 })
    expect(seen).toEqual([
      [0, 0, 4],
      [1, 0, 4],
    ])
  })

  it('forgets an entity that contributes nothing', () => {
    const { economy, food } = setUp()
    food.set('site', { owner: 0, used: 2 })
    food.set('site', { owner: 0 })
    expect(economy.snapshot().food.ids).toEqual([])
  })

  it('remembers food made above the ceiling', () => {
    const { economy, food } = setUp()
    food.set('town', { owner: 0, made: 100 })
    economy.view(0)
    food.set('farm', { owner: 0, made: 6 })
    expect(economy.view(0).food).toEqual({ used: 0, made: 106, cap: 100 })
    food.set('town', { owner: 0, made: 90 })
    expect(food.of(0).cap).toBe(96)
  })

  it.each([
    [10, 12, 2, undefined],
    [10, 12, 2.5, 'food'],
    [20, 12, 0, undefined],
    [20, 12, 1, 'food'],
    [98, 98, 2, 'food'],
    [98, 98, 3, 'ceiling'],
    [98, 200, 2, undefined],
    [98, 200, 3, 'ceiling'],
  ])('with %d used of %d, wanting %d gives %s', (used, made, amount, shortage) => {
    const { food } = setUp()
    food.set('all', { owner: 0, used, made })
    expect(food.shortage(0, amount)).toBe(shortage)
  })

  it('gives a player its own ceiling, or none', () => {
    const { economy, food } = setUp()
    food.set('town', { owner: 0, made: 150 })
    economy.view(0)
    food.setCeiling(0, 20)
    expect([economy.view(0).food.cap, food.ceiling(0), food.ceiling(1)]).toEqual([20, 20, 100])
    food.setCeiling(0, 0)
    expect([food.of(0).cap, food.shortage(0, 151)]).toEqual([150, 'food'])
  })

  it('still counts food and upkeep while limits are off', () => {
    const { economy, food } = setUp()
    food.setLimited(false)
    food.set('army', { owner: 0, used: 120 })
    expect([food.limited, food.shortage(0, 5), economy.upkeep(0).tier]).toEqual([
      false,
      undefined,
      2,
    ])
    food.setLimited(true)
    expect(food.shortage(0, 5)).toBe('ceiling')
  })

  it('keeps a scripted total as an offset, and never goes below 0', () => {
    const { economy, food } = setUp()
    food.set('a', { owner: 0, used: 10, made: 20 })
    food.setUsed(0, 60)
    food.setMade(0, 5)
    expect(economy.upkeep(0).tier).toBe(1)
    food.set('b', { owner: 0, used: 2, made: 6 })
    expect(food.of(0)).toEqual({ used: 62, made: 11, cap: 11 })
    food.clear('a')
    expect(food.of(0)).toEqual({ used: 52, made: 0, cap: 0 })
  })

  it('raises the revision when, and only when, a shortage may differ', () => {
    const { economy, food } = setUp()
    const rises = (change) => {
      const before = food.revision(0)
      change()
      return Math.sign(food.revision(0) - before)
    }
    expect(rises(() => food.set('a', { owner: 0, used: 1 }))).toBe(1)
    expect(rises(() => food.set('b', { owner: 0, made: 6 }))).toBe(1)
    expect(rises(() => food.setCeiling(0, 50))).toBe(1)
    expect(rises(() => food.setLimited(false))).toBe(1)
    expect(rises(() => economy.restore(economy.snapshot()))).toBe(1)
    expect(rises(() => food.setLimited(false))).toBe(0)
    expect(rises(() => food.set('b', { owner: 0, made: 6 }))).toBe(0)
    expect(rises(() => food.set('c', { owner: 1, made: 6 }))).toBe(0)
  })
})

it('saves entities in the order in which they were added, however often ids are used again', () => {
  const { economy, food } = setUp()
  const expected = new Set()
  for (let i = 0; i < 5000; i++) {
    const id = (i * i) % 101
    if (expected.delete(id)) food.clear(id)
    else {
      expected.add(id)
      food.set(id, { owner: 0, used: 1 })
    }
    if (i % 1000 === 999) expect(economy.snapshot().food.ids).toEqual([...expected])
  }
  expect(food.of(0).used).toBe(expected.size)
})

it("raises the total revision when any player's revision rises, and only then", () => {
  const { economy, food } = setUp()
  const rises = (change) => {
    const before = food.totalRevision()
    change()
    return food.totalRevision() > before
  }
  const changes = [
    () => food.set('unit', { owner: 3, used: 1 }),
    () => food.clear('unit'),
    () => food.setCeiling(2, 7),
    () => food.setUsed(1, 7),
    () => food.setMade(0, 7),
    () => food.setLimited(false),
  ]
  for (const change of changes) expect([rises(change), rises(change)]).toEqual([true, false])
  expect(rises(() => economy.restore(economy.snapshot()))).toBe(true)
})
