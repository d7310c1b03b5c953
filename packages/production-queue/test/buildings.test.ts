import { describe, expect, it } from 'vitest'
import { extended, setUp } from './setup'

describe('a site', () => {
  it('uses food at once, and makes it only when finished', () => {
    const { production, food, spent, changes } = setUp()
    production.construct(0, 'farm', { id: 'farm' })
    production.construct(0, 'tower')
    production.advance(34_999)
    expect([food(), spent(), production.count(0, 'farm')]).toEqual(['1/12', [110, 20], 0])
    expect(production.view('farm').items).toMatchObject([
      { id: 'farm', kind: 'construct', type: 'farm' },
    ])
    changes.length = 0
    production.advance(1)
    expect([food(), production.count(0, 'farm'), changes]).toEqual(['1/18', 1, ['farm']])
    expect(production.view('farm').state).toBe('idle')
  })

  it('is refused without the food that it uses', () => {
    const { production } = setUp()
    expect(production.checkConstruct(1, 'tower').reason).toBe('food')
    expect(production.construct(1, 'tower').reason).toBe('food')
    expect(production.checkConstruct(1, 'farm').ok).toBe(true)
  })

  it('takes no orders until it is finished', () => {
    const { production } = setUp()
    const { id } = production.construct(0, 'hall')
    expect(production.check(id, 'peasant').reason).toBe('not-offered')
    production.advance(180_000)
    expect(production.check(id, 'peasant').ok).toBe(true)
  })

  it('refunds 75% when abandoned, and nothing when destroyed', () => {
    const { production, spent, food, events } = setUp()
    const [first, second] = [production.construct(0, 'tower'), production.construct(0, 'tower')]
    expect(production.cancelItem(first.id)).toBe(true)
    expect([spent(), food(), production.view(first.id)]).toEqual([[38, 0], '1/12', undefined])
    expect(production.remove(second.id)).toBe(true)
    expect([spent(), food(), events.at(-1).refund]).toEqual([[38, 0], '0/12', {}])
    expect(production.count(0, 'tower', 'limit')).toBe(0)
  })

  it('goes on for a new owner, but refunds whoever paid', () => {
    const { production, spent, food, events } = setUp()
    const [farm, tower] = [production.construct(0, 'farm'), production.construct(0, 'tower')]
    for (const { id } of [farm, tower]) production.transfer(id, 1)
    expect([food(0), food(1)]).toEqual(['0/12', '1/0'])
    production.cancelItem(tower.id)
    expect(events.at(-1)).toMatchObject({ owner: 1, payer: 0 })
    production.advance(35_000)
    expect(events.at(-1)).toMatchObject({ name: 'completed', owner: 1 })
    expect([spent(0), spent(1), food(1)]).toEqual([[88, 20], [0, 0], '0/6'])
  })
})

describe('a builder', () => {
  it("must be the player's own, alive, and able to build the type", () => {
    const { production, add, order } = setUp()
    add(0, 'peasant')
    order('hall', 'peasant', 'unborn')
    const reason = (player, type, builder) => production.construct(player, type, { builder }).reason
    expect(reason(1, 'farm', 'peasant')).toBe('not-offered')
    expect(reason(0, 'hall', 'peasant')).toBe('not-offered')
    expect(reason(0, 'farm', 'unborn')).toBe('not-offered')
    expect(reason(0, 'farm', 'peasant')).toBeUndefined()
    expect(reason(0, 'hall', undefined)).toBeUndefined()
  })

  it('can be checked like a producer, but has no queue for buildings', () => {
    const { production, add } = setUp()
    add(0, 'peasant')
    expect(production.check('peasant', 'farm').cost).toEqual({ gold: 80, lumber: 20 })
    expect(production.enqueue('peasant', 'farm').reason).toBe('not-offered')
  })

  it('is named in events, is not made busy, and may die', () => {
    const { production, add, events } = setUp()
    add(0, 'peasant')
    for (const type of ['farm', 'tower']) production.construct(0, type, { builder: 'peasant' })
    expect(production.view('peasant').state).toBe('idle')
    production.remove('peasant')
    production.advance(35_000)
    expect(events.slice(-2)).toMatchObject(
      Array(2).fill({ name: 'completed', kind: 'construct', producer: 'peasant' }),
    )
  })

  it('can build while its own queue is full', () => {
    const units = { yard: { trains: ['footman'], builds: ['farm'] } }
    const { production, add, order } = setUp({ ...extended({ units }), rules: { queueSize: 1 } })
    add(0, 'yard')
    order('yard', 'footman', 'a')
    expect(production.construct(0, 'farm', { builder: 'yard' }).ok).toBe(true)
  })
})

describe('an upgrade', () => {
  it("has its own price, or else the new type's", () => {
    const { production, add } = setUp()
    add(0, 'keep')
    expect([production.check('hall', 'keep'), production.check('keep', 'castle')]).toEqual([
      { ok: true, cost: { gold: 320, lumber: 210 }, time: 140_000 },
      { ok: true, cost: { gold: 360 }, time: 100_000 },
    ])
  })

  it('needs an empty queue, and allows no other job', () => {
    const { production, order } = setUp()
    order('hall', 'peasant', 'a')
    expect(production.enqueue('hall', 'keep').reason).toBe('busy')
    production.cancelItem('a')
    order('hall', 'keep', 'b')
    expect(production.enqueue('hall', 'peasant').reason).toBe('busy')
    expect(production.enqueue('hall', 'keep').reason).toBe('busy')
  })

  it('keeps the id, and changes the type and the food made when it ends', () => {
    const { production, order, food, events } = setUp()
    order('hall', 'keep', 'a')
    expect([food(), production.view('hall').type]).toEqual(['0/12', 'hall'])
    production.advance(140_000)
    expect(events.at(-1)).toMatchObject({ kind: 'upgrade', type: 'keep', producer: 'hall' })
    expect([food(), production.view('hall').type]).toEqual(['0/14', 'keep'])
    expect([production.count(0, 'hall'), production.count(0, 'keep')]).toEqual([0, 1])
  })

  it('takes only the extra food, at once, and gives it back with 75% if cancelled', () => {
    const { production, economy, add, order, food, spent } = setUp()
    add(0, 'tower')
    economy.food.set('army', { owner: 0, used: 10 })
    expect(production.check('tower', 'cannon').reason).toBe('food')
    economy.food.set('army', { owner: 0, used: 9 })
    order('tower', 'cannon', 'a')
    expect([food(), production.view('tower').state]).toEqual(['12/12', 'working'])
    production.cancel('tower', 0)
    expect([food(), spent()]).toEqual(['10/12', [43, 0]])
  })

  it('frees food only when it ends', () => {
    const units = { cannon: { foodUsed: 3, upgradesTo: ['tower'] } }
    const { production, add, order, food } = setUp(extended({ units }))
    add(1, 'cannon')
    order('cannon', 'tower', 'a')
    expect(food(1)).toBe('3/0')
    production.advance(25_000)
    expect(food(1)).toBe('1/0')
  })

  it('is lost with the building, but refunded on a change of owner', () => {
    const { production, add, order, food, spent } = setUp()
    add(0, 'tower', 'tower-2')
    order('tower', 'cannon', 'a')
    order('tower-2', 'cannon', 'b')
    production.remove('tower')
    expect([food(), spent()]).toEqual(['3/12', [340, 0]])
    production.transfer('tower-2', 1)
    expect([food(0), food(1), spent()]).toEqual(['0/12', '1/0', [213, 0]])
  })

  it('leaves the building counting as each earlier type, for whoever owns it', () => {
    const { production, order } = setUp()
    const counts = (player) =>
      ['hall', 'keep', 'castle'].map((type) => production.count(player, type, 'requirement'))
    for (const type of ['keep', 'castle']) {
      order('hall', type, type)
      production.advance(140_000)
    }
    production.setResearchLevel(0, 'swords', 2)
    expect([counts(0), production.check('barracks', 'knight').ok]).toEqual([[1, 1, 1], true])
    production.transfer('hall', 1)
    expect([...counts(0), ...counts(1)]).toEqual([0, 0, 0, 1, 1, 1])
    production.remove('hall')
    expect(counts(1)).toEqual([0, 0, 0])
  })

  it("counts toward the new type's limit while it is under way", () => {
    const { production, add, order } = setUp()
    add(0, 'cannon', 'tower', 'tower-2')
    order('tower', 'cannon', 'a')
    expect(production.check('tower-2', 'cannon').reason).toBe('limit')
    production.cancelItem('a')
    expect(production.check('tower-2', 'cannon').ok).toBe(true)
  })

  it('counts once in a group that has both of its types', () => {
    const groups = { defences: { types: ['tower', 'cannon'], limit: 1 } }
    const units = { cannon: { requiresByCount: [['castle']] } }
    const { production, add, order } = setUp(extended({ groups, units }))
    const counts = () => ['limit', 'requirement'].map((how) => production.count(0, 'defences', how))
    add(0, 'tower')
    order('tower', 'cannon', 'a')
    expect(counts()).toEqual([1, 1])
    production.advance(0)
    expect([production.view('tower').type, counts()]).toEqual(['cannon', [1, 1]])
  })
})
