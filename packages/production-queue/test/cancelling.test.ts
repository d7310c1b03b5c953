import { describe, expect, it } from 'vitest'
import { extended, setUp } from './setup'

describe('cancelling', () => {
  it.each([0, 1, 2, 3, 4, 5, 6])('slot %d refunds as every other slot does', (slot) => {
    const { production, order, queued, spent, food, events } = setUp()
    const ids = [...'abcdefg']
    order('barracks', 'footman', ...ids)
    production.advance(19_000)
    expect(production.cancel('barracks', slot)).toBe(true)
    const [id] = ids.splice(slot, 1)
    expect(events.find(({ name }) => name === 'cancelled')).toMatchObject({
      id,
      refund: { gold: 135 },
      cause: 'cancel',
      time: 19_000,
    })
    expect([spent(), food()]).toEqual([[6 * 135, 0], '2/12'])
    expect(production.view('barracks').endsAt).toBe(slot === 0 ? 39_000 : 20_000)
    order('barracks', 'footman', 'h')
    expect(queued('barracks')).toEqual([...ids, 'h'])
  })

  it('by id works once, and never on what is finished', () => {
    const { production, order, queued } = setUp()
    order('hall', 'peasant', 'a', 'b', 'c')
    production.advance(15_000)
    const results = ['a', 'c', 'c', 'hall', 'nothing'].map((id) => production.cancelItem(id))
    expect([results, queued('hall')]).toEqual([[false, true, false, false, false], ['b']])
  })

  it('gives false for an empty slot or a producer that is gone', () => {
    const { production, order, changes } = setUp()
    order('hall', 'peasant', 'a')
    changes.length = 0
    expect(production.cancel('hall', 1)).toBe(false)
    expect(production.cancel('barracks', 0)).toBe(false)
    expect(production.cancel('gone', 0)).toBe(false)
    expect(changes).toEqual([])
  })

  it.each([10, 500])('refunds what was paid, though the price is now %d', (gold) => {
    const { production, order, spent } = setUp()
    order('barracks', 'footman', 'before')
    production.setPrice(0, 'footman', { cost: { gold } })
    order('barracks', 'footman', 'after')
    production.setPrice(0, 'footman', { cost: { lumber: 1 } })
    production.cancelItem('before')
    expect(spent()).toEqual([gold, 0])
    production.cancelItem('after')
    expect(spent()).toEqual([0, 0])
  })

  it('from a completion listener gives no free unit', () => {
    const { production, order, spent, food } = setUp()
    order('barracks', 'footman', 'a', 'b')
    const results = []
    production.on('completed', ({ id }) => {
      results.push(production.cancelItem(id), production.cancel('barracks', 0))
    })
    production.advance(60_000)
    expect(results).toEqual([false, true])
    expect([production.count(0, 'footman'), spent(), food()]).toEqual([1, [135, 0], '2/12'])
  })

  it('from a completion listener stops another job that is due at the same time', () => {
    const { production, order, spent } = setUp()
    order('hall', 'peasant', 'a')
    order('barracks', 'peasant', 'b')
    production.on('completed', () => production.cancelItem('b'))
    production.advance(15_000)
    expect([production.count(0, 'peasant'), spent()]).toEqual([1, [75, 0]])
  })

  it.each([
    [0.29, 100, 29],
    [0.75, 385, 288],
    [0.5, 1, 0],
    [0.5, 0, 0],
    [0, 100, 0],
  ])('at a rate of %d gives back, of %d, exactly %d', (train, gold, refund) => {
    const { production, order, spent, events } = setUp({
      ...extended({ units: { footman: { cost: { gold }, time: 1 } } }),
      rules: { refundRates: { train } },
    })
    order('barracks', 'footman', 'a')
    production.cancelItem('a')
    expect([spent(), events.at(-1).refund]).toEqual([[gold - refund, 0], { gold: refund }])
  })
})

describe('a producer that dies', () => {
  it('refunds its whole queue and starts nothing', () => {
    const { production, order, heard, events, spent, food } = setUp()
    order('barracks', 'footman', 'a')
    order('barracks', 'swords', 'b')
    order('barracks', 'footman', 'c')
    heard()
    expect(production.remove('barracks')).toBe(true)
    production.advance(200_000)
    expect(events.map(({ cause }) => cause)).toEqual(['remove', 'remove', 'remove'])
    expect(heard()).toEqual(['cancelled a 0', 'cancelled b 0', 'cancelled c 0'])
    expect([spent(), food(), production.count(0, 'footman', 'limit')]).toEqual([[0, 0], '0/12', 0])
  })

  it('is gone: orders are refused, and nothing throws', () => {
    const { production, food, changes } = setUp()
    production.remove('hall')
    expect([food(), changes]).toEqual(['0/0', ['hall']])
    const refusal = { ok: false, reason: 'not-offered', cost: {}, time: 0 }
    expect(production.enqueue('hall', 'peasant')).toEqual(refusal)
    expect(production.check('hall', 'peasant')).toEqual(refusal)
    expect(production.construct(0, 'farm', { builder: 'hall' })).toEqual(refusal)
    expect(production.revive('hall', 'nobody')).toEqual(refusal)
    expect([
      production.remove('hall'),
      production.transfer('hall', 1),
      production.pause('hall'),
      production.resume('hall'),
      production.setSpeed('hall', 2),
      production.setRepeat('hall', true),
    ]).toEqual(Array(6).fill(false))
    expect([production.view('hall'), production.sell('hall')]).toEqual([undefined, undefined])
  })

  it('is never a unit that is still in a queue', () => {
    const { production, order, state } = setUp()
    order('hall', 'peasant', 'a')
    const before = state()
    const results = [production.remove('a'), production.transfer('a', 1), production.pause('a')]
    expect([results, production.sell('a'), state()]).toEqual([
      [false, false, false],
      undefined,
      before,
    ])
  })
})

describe('a change of owner', () => {
  it('refunds the old owner, and then moves the food', () => {
    const { production, order, spent, food, events } = setUp()
    order('hall', 'peasant', 'a', 'b')
    production.setRepeat('hall', true)
    expect(production.transfer('hall', 1)).toBe(true)
    expect(events.slice(-2)).toMatchObject(Array(2).fill({ owner: 0, cause: 'transfer' }))
    expect([...spent(0), ...spent(1), food(0), food(1)]).toEqual([0, 0, 0, 0, '0/0', '0/12'])
    expect([production.count(0, 'hall'), production.count(1, 'hall')]).toEqual([0, 1])
    expect(production.view('hall')).toMatchObject({ owner: 1, items: [], repeat: false })
    order('hall', 'peasant', 'c')
    expect(spent(1)).toEqual([75, 0])
  })

  it('moves the food that a unit eats, even past the cap', () => {
    const { production, add, food } = setUp()
    add(0, 'footman')
    production.view('footman')
    production.transfer('footman', 1)
    expect([food(0), food(1), production.view('footman').owner]).toEqual(['0/12', '2/0', 1])
  })

  it('to the same owner does nothing', () => {
    const { production, order, queued } = setUp()
    order('hall', 'peasant', 'a')
    expect([production.transfer('hall', 0), queued('hall')]).toEqual([true, ['a']])
  })
})

describe('selling', () => {
  it('pays half of what was paid, and frees the food', () => {
    const { production, order, spent, food } = setUp()
    order('barracks', 'footman', 'a')
    production.advance(20_000)
    production.setPrice(0, 'footman', { cost: { gold: 1000 } })
    expect(production.sell('a')).toEqual({ gold: 67 })
    expect([spent(), food(), production.view('a')]).toEqual([[68, 0], '0/12', undefined])
  })

  it('can be priced first, which changes nothing', () => {
    const { production, state } = setUp()
    production.add('post', { owner: 0, type: 'tower', paid: { gold: 30 } })
    const before = state()
    const values = [['post'], ['post', 0.7], ['gone']].map((args) => production.sellValue(...args))
    expect([values, state()]).toEqual([[{ gold: 15 }, { gold: 21 }, undefined], before])
  })

  it('counts finished upgrades, and cancels one that is under way', () => {
    const { production, order, spent, events } = setUp()
    production.add('town', { owner: 0, type: 'hall', paid: { gold: 80 } })
    order('town', 'keep', 'a')
    production.advance(140_000)
    order('town', 'castle', 'b')
    expect(production.sell('town', 1)).toEqual({ gold: 400, lumber: 210 })
    expect(events.at(-1)).toMatchObject({ id: 'b', refund: { gold: 270 }, cause: 'sell' })
    expect(spent()).toEqual([90 - 80, 0])
  })

  it('keeps what was paid in a resource that an upgrade did not cost', () => {
    const { production, order } = setUp()
    production.add('post', { owner: 0, type: 'tower', paid: { lumber: 8 } })
    order('post', 'cannon', 'a')
    production.advance(50_000)
    expect(production.sell('post')).toEqual({ gold: 85, lumber: 4 })
  })

  it('pays for a site once', () => {
    const { production, spent } = setUp()
    const { id } = production.construct(0, 'farm')
    expect([production.sell(id, 0.25), spent()]).toEqual([{ gold: 20, lumber: 5 }, [60, 15]])
  })

  it('pays nothing for what cost nothing, and keeps no hero', () => {
    const { production, add, spent } = setUp()
    add(0, 'paladin')
    expect([production.sell('paladin'), spent(), production.revivable(0)]).toEqual([{}, [0, 0], []])
  })
})
