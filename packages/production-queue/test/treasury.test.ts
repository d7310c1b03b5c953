import { describe, expect, it, vi } from 'vitest'
import { Production } from '../src'
import { catalog, emptyGame } from './setup'

/** One purse of gold with only the methods that a treasury must have. */
function withWallet(extras = {}) {
  const wallet = {
    gold: 1000,
    shortage: (_, { gold = 0 }) => (gold > wallet.gold ? 'gold' : undefined),
    charge: (player, { gold = 0 }) => wallet.refund(player, { gold: -gold }) ?? true,
    refund: vi.fn((_, { gold = 0 }) => {
      wallet.gold += gold
    }),
    ...extras,
  }
  const production = new Production({ treasury: wallet, catalog })
  production.add('barracks', { owner: 1023, type: 'barracks' })
  const train = (...ids) => ids.map((id) => production.enqueue('barracks', 'footman', { id }))
  return { wallet, production, train, state: () => production.view('barracks').state }
}

const supply = (extras) => ({ set: vi.fn(), clear: vi.fn(), shortage: vi.fn(), ...extras })

describe("a game's own wallet", () => {
  it('needs three methods, and then food is never lacking', () => {
    const { wallet, production, train } = withWallet()
    train('a', 'b', 'c')
    production.cancelItem('a')
    production.advance(40_000)
    expect([wallet.gold, production.count(1023, 'footman')]).toEqual([730, 2])
    expect(production.construct(5000, 'tower').ok).toBe(true)
  })

  it.each([
    [[], 'gold'],
    [['lumber'], 'lumber'],
  ])('may still decline a charge, and then nothing is queued', (answers, resource) => {
    const shortage = vi.fn()
    const charge = () => shortage.mockReturnValue(answers[0]) && false
    const { production, train } = withWallet({ shortage, charge })
    const before = production.snapshot()
    expect(train(undefined)).toEqual([
      { ok: false, reason: 'resource', resource, cost: { gold: 135 }, time: 20_000 },
    ])
    expect(production.snapshot()).toEqual(before)
  })

  it('is not asked to refund what is lost', () => {
    const { wallet, production } = withWallet({ charge: () => true })
    production.remove(production.construct(0, 'farm').id)
    expect(wallet.refund).not.toHaveBeenCalled()
  })

  it('that throws part-way through a change leaves production whole', () => {
    const refund = () => {
      throw new Error('bank holiday')
    }
    const { production, train } = withWallet({ charge: () => true, refund })
    train('a', 'b')
    expect(() => production.remove('barracks')).toThrow('bank holiday')
    expect(production.snapshot().entities.ids).toEqual([])
  })

  it('is told of food once for each unit, and to clear only what it was told of', () => {
    const food = supply()
    const { production, train } = withWallet({ food })
    train('a', 'b', 'c', 'd')
    production.advance(20_000)
    production.cancelItem('d')
    production.remove('barracks')
    expect(food.set.mock.calls.slice(1)).toEqual(
      ['a', 'b'].map((id) => [id, { owner: 1023, used: 2, made: 0 }]),
    )
    expect(food.clear.mock.calls).toEqual([['b'], ['barracks']])
  })

  it('is never asked about no food', () => {
    const { production, state } = withWallet({ food: supply({ shortage: () => 'food' }) })
    production.enqueue('barracks', 'sheep')
    expect(state()).toBe('working')
  })

  it('is polled for a blocked head in each step if it has no revision', () => {
    const food = supply()
    const { production, train, state } = withWallet({ food })
    train('a', 'b')
    food.shortage.mockReturnValue('food')
    production.advance(30_000)
    expect(state()).toBe('food-blocked')
    food.shortage.mockReturnValue(undefined)
    production.advance(1)
    expect(production.view('barracks').startsAt).toBe(30_000)
  })

  it('is asked again only when its revision changes, and not once no one waits', () => {
    const food = supply({ revision: vi.fn(() => 0) })
    const { production, train, state } = withWallet({ food })
    train('a', 'b')
    food.shortage.mockReturnValue('food')
    production.advance(30_000)
    food.shortage.mockReturnValue(undefined)
    production.advance(1)
    expect(state()).toBe('food-blocked')
    food.revision.mockReturnValue(1)
    production.advance(1)
    expect(state()).toBe('working')
    food.revision.mockClear()
    production.advance(1)
    expect(food.revision).not.toHaveBeenCalled()
  })

  it('may go back to an earlier revision', () => {
    const ledger = { free: 9 }
    const shortage = (_, amount) => (amount > ledger.free ? 'food' : undefined)
    const { production, train } = withWallet({
      food: supply({ shortage, revision: () => ledger.free }),
    })
    production.add('hall', { owner: 1023, type: 'hall' })
    train('a', 'b')
    for (const id of ['c', 'd']) production.enqueue('hall', 'peasant', { id })
    ledger.free = 1
    production.cancelItem('a')
    ledger.free = 0
    production.cancelItem('c')
    ledger.free = 1
    production.advance(0)
    expect(production.view('hall').state).toBe('working')
  })
})

it.each([
  { units: { imp: { cost: { glod: 1 } } } },
  { units: { hut: { upgradesTo: [{ type: 'hut', cost: { glod: 1 } }] } } },
  { units: {}, research: { ink: { levels: [{}, { cost: { glod: 1 } }] } } },
])('an economy refuses a catalog with a resource that it lacks, %#', (catalog) => {
  expect(() => emptyGame({ catalog })).toThrow('got "glod"')
})
