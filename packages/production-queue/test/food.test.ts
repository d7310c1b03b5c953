import { describe, expect, it } from 'vitest'
import { extended, setUp } from './setup'

/** An `army` eats all 12 food. The heads, given as `{ id: type }`, blocked in this order. */
function starved(heads) {
  const game = setUp()
  const { production, economy, add, order } = game
  for (const [id, type] of Object.entries(heads)) {
    add(0, `barracks-${id}`)
    order(`barracks-${id}`, 'sheep', `before-${id}`)
    order(`barracks-${id}`, type, id)
  }
  const setArmy = (used) => economy.food.set('army', { owner: 0, used })
  setArmy(12)
  production.advance(0)
  game.heard()
  return { ...game, setArmy }
}

describe('food', () => {
  it('is reserved at once, by the head alone', () => {
    const { production, order, food } = setUp()
    order('barracks', 'footman', 'a', 'b', 'c')
    expect(food()).toBe('2/12')
    production.advance(20_000)
    expect(food()).toBe('4/12')
  })

  it("is refused to a second click that the first one's reservation leaves short", () => {
    const { production, economy, spent } = setUp()
    economy.food.set('army', { owner: 0, used: 10 })
    expect(production.enqueue('barracks', 'footman').ok).toBe(true)
    expect(production.enqueue('barracks', 'footman')).toEqual({
      ok: false,
      reason: 'food',
      cost: { gold: 135 },
      time: 20_000,
    })
    expect(spent()).toEqual([135, 0])
  })

  it('stays reserved when the cap falls below it', () => {
    const { production, order, food } = setUp()
    order('barracks', 'footman', 'a')
    production.remove('hall')
    production.advance(20_000)
    expect([food(), production.count(0, 'footman')]).toEqual(['2/0', 1])
  })

  it('is no bar to what eats nothing, even over the cap', () => {
    const { production, economy, order } = setUp()
    economy.food.set('army', { owner: 0, used: 50 })
    order('barracks', 'sheep', 'a')
    order('barracks', 'swords', 'b')
    production.advance(60_000)
    expect(production.view('barracks').state).toBe('idle')
  })

  it('can be as much for one type as an economy takes for one entity', () => {
    const { add, food } = setUp(extended({ units: { farm: { foodMade: 1e8 } } }))
    add(1, 'farm')
    expect(food(1)).toBe('0/100000000')
  })

  it('is still counted while limits are off', () => {
    const { production, economy, order, food } = starved({ a: 'footman' })
    economy.food.setLimited(false)
    production.advance(0)
    order('hall', 'peasant', 'b')
    expect(food()).toBe('15/12')
  })
})

describe('a head that lacks food', () => {
  it.each([
    [10, 'food'],
    [98, 'ceiling'],
  ])('at %d used is blocked once, for %s, with zero times', (used, reason) => {
    const { production, economy, order, events, heard } = setUp()
    order('barracks', 'footman', 'a', 'b')
    economy.food.set('army', { owner: 0, used })
    heard()
    for (let step = 0; step < 10; step++) production.advance(10_000)
    expect(events[1]).toMatchObject({ reason, type: 'footman', producer: 'barracks' })
    expect(heard()).toEqual(['completed a 20000', 'blocked b 20000'])
    expect(production.view('barracks')).toMatchObject({
      state: 'food-blocked',
      startsAt: 0,
      endsAt: 0,
      heldProgress: 0,
    })
  })

  it('starts from nothing, mid-step, when a farm finishes', () => {
    const { production, heard } = starved({ a: 'footman' })
    production.construct(0, 'farm', { id: 'farm' })
    heard()
    expect(production.view('barracks-a').state).toBe('food-blocked')
    production.advance(40_000)
    expect(heard()).toEqual(['completed farm 35000', 'started a 35000'])
    expect(production.view('barracks-a')).toMatchObject({ startsAt: 35_000, endsAt: 55_000 })
  })

  it('starts at once when an entity brings or frees food', () => {
    const { production, add, heard, setArmy } = starved({ a: 'footman', b: 'footman' })
    add(0, 'footman')
    setArmy(10)
    production.remove('footman')
    expect(heard()).toEqual(['started a 0'])
    add(0, 'farm')
    expect(heard()).toEqual(['started b 0'])
  })

  it('starts mid-step when a listener frees food in the treasury', () => {
    const { production, order, heard, setArmy } = starved({ a: 'footman' })
    order('barracks', 'shields', 'shields')
    production.once('completed', () => setArmy(0))
    heard()
    production.advance(100_000)
    expect(heard()).toEqual(['completed shields 45000', 'started a 45000', 'completed a 65000'])
  })

  it('starts in order of waiting, whatever it eats', () => {
    const heads = { a: 'footman', b: 'peasant', c: 'footman', d: 'wagon', e: 'peasant' }
    const { production, heard, setArmy } = starved(heads)
    setArmy(0)
    production.advance(0)
    expect(heard()).toEqual(Object.keys(heads).map((id) => `started ${id} 0`))
  })

  it('is passed by a later one that fits', () => {
    const { production, heard, setArmy } = starved({ a: 'footman', b: 'peasant', c: 'peasant' })
    setArmy(11)
    production.advance(0)
    expect(heard()).toEqual(['started b 0'])
  })

  it('gets food before a new order does', () => {
    const { order, heard, setArmy } = starved({ a: 'footman' })
    setArmy(10)
    order('barracks', 'footman', 'late')
    expect(heard()).toEqual(['queued late 0', 'started a 0', 'blocked late 0'])
  })

  it('never lets a site that was allowed pass the cap', () => {
    const { production, food, setArmy } = starved({ a: 'footman' })
    setArmy(10)
    expect(production.construct(0, 'tower').ok).toBe(true)
    expect(food()).toBe('11/12')
  })

  it("gets a cancelled head's food before the job behind that head does", () => {
    const { production, economy, add, order, heard } = setUp()
    add(0, 'barracks-2')
    order('barracks', 'footman', 'a', 'behind')
    order('barracks-2', 'sheep', 'sheep')
    order('barracks-2', 'footman', 'waiting')
    economy.food.set('army', { owner: 0, used: 10 })
    production.advance(0)
    heard()
    production.cancel('barracks', 0)
    expect(heard()).toEqual(['cancelled a 0', 'started waiting 0', 'blocked behind 0'])
  })

  it("frees no one else's food when cancelled, and leaves its line", () => {
    const { production, food, heard, setArmy } = starved({ a: 'footman', b: 'footman' })
    production.cancelItem('a')
    expect(food()).toBe('12/12')
    setArmy(0)
    production.advance(0)
    expect(heard()).toEqual(['cancelled a 0', 'started b 0'])
  })

  it('takes its food while paused, and keeps its place', () => {
    const { production, food, setArmy } = starved({ a: 'footman', b: 'footman' })
    production.pause('barracks-a')
    setArmy(10)
    production.advance(30_000)
    expect([food(), production.view('barracks-b').state]).toEqual(['12/12', 'food-blocked'])
    production.resume('barracks-a')
    expect(production.view('barracks-a')).toMatchObject({ state: 'working', endsAt: 50_000 })
  })

  it("is not fed by another player's farm", () => {
    const { production, add, heard } = starved({ a: 'footman' })
    add(1, 'farm')
    production.advance(1000)
    expect(heard()).toEqual([])
  })
})

describe('queueWithoutFood', () => {
  function housed() {
    const game = setUp({ rules: { queueWithoutFood: true } })
    game.economy.food.set('army', { owner: 0, used: 12 })
    return game
  }

  it('accepts training, which waits for food, also across a save', () => {
    const { production, order, add, heard, food, spent } = housed()
    order('barracks', 'footman', 'a', 'b')
    production.restore(production.snapshot())
    production.advance(60_000)
    expect(heard()).toEqual(['queued a 0', 'blocked a 0', 'queued b 0'])
    expect([food(), spent()]).toEqual(['12/12', [270, 0]])
    add(0, 'farm')
    production.advance(40_000)
    expect([production.count(0, 'footman'), food()]).toEqual([2, '16/18'])
  })

  it('accepts a revival, which waits too', () => {
    const { production, add } = housed()
    add(0, 'paladin')
    production.remove('paladin', { revivable: true })
    expect(production.revive('altar', 'paladin').ok).toBe(true)
    expect(production.view('altar').state).toBe('food-blocked')
  })

  it('still refuses a site or an upgrade, which cannot wait', () => {
    const { production, add } = housed()
    add(0, 'tower')
    expect(production.construct(0, 'tower').reason).toBe('food')
    expect(production.enqueue('tower', 'cannon').reason).toBe('food')
  })
})
