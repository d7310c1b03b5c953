import { describe, expect, it } from 'vitest'
import { Timeline } from '../../timeline/src'
import { Production, progressAt } from '../src'
import { catalog, progressive, workshop } from './workshop'

describe.each([false, true])('with production first: %s', (productionFirst) => {
  it('yields and stores while a unit is finished and alive', () => {
    const { production, economy, game, order, money } = workshop({ productionFirst })
    production.construct(0, 'mill', { id: 'mill' })
    production.construct(0, 'barn', { id: 'barn' })
    game.advance(12_000)
    expect([money(), economy.view(0).capacities]).toEqual([[890, 1000], { wood: 5400 }])
    order('mill', 'sawmill', 'up')
    game.advance(7000)
    for (const id of ['mill', 'barn']) production.remove(id)
    game.advance(7000)
    expect([money(), economy.view(0).capacities]).toEqual([[990, 948], { wood: 5000 }])
  })

  it('puts each level of a research in place of the one before', () => {
    const { economy, game, add, order, money } = workshop({
      productionFirst,
      rules: { queueAhead: true },
    })
    add(0, 'camp')
    for (const id of ['1', '2', '3']) order('camp', 'field', id)
    game.advance(7000)
    expect([money()[1], economy.view(0).capacities]).toEqual([1000 + 2 + 12 + 9, { wood: 5000 }])
  })

  it('pays evenly, slows to the income, and costs exactly the price', () => {
    const { production, game, add, order, money, events, changes } = progressive({
      funds: 100,
      productionFirst,
    })
    add(0, 'yard', 'mill')
    order('yard', 'turret', 'a')
    game.advance(5000)
    expect([money()[0], production.view('yard').endsAt]).toEqual([50, 20_000])
    changes.length = 0
    game.advance(10_000)
    const view = production.view('yard')
    expect([changes, view.endsAt, progressAt(view, 15_000)]).toEqual([[undefined], 30_000, 0.625])
    game.advance(16_000)
    expect([events.at(-1), money()[0]]).toMatchObject([
      { name: 'ready', time: 30_000, paid: { wood: 400 } },
      10,
    ])
  })

  it('stalls with its progress kept, while a job that needs nothing of that goes on', () => {
    const { production, economy, game, add, order, heard } = progressive({
      funds: 100,
      productionFirst,
    })
    add(0, 'yard', 'camp', 'radar')
    order('yard', 'turret', 'a')
    order('camp', 'tank', 'b')
    game.advance(60_000)
    expect(production.view('yard')).toMatchObject({ state: 'resource-blocked', heldProgress: 0.25 })
    expect([heard(), game.nextDue, production.nextDue]).toEqual([['b 9000'], Infinity, Infinity])
    economy.grant(0, 'wood', 300)
    game.advance(60_000)
    expect(heard('ready')).toEqual(['a 75000'])
  })

  it('repeats at the moment that income allows, with one blocked event for each wait', () => {
    const { production, game, add, order, events } = workshop({ funds: 50, productionFirst })
    add(0, 'camp', 'mill')
    order('camp', 'spear', 'a')
    production.setRepeat('camp', true)
    game.advance(3000)
    game.restore(game.snapshot())
    expect([production.view('camp').state, game.nextDue]).toEqual(['resource-blocked', 5000])
    game.advance(2000)
    expect(events.slice(3)).toMatchObject([
      { name: 'queued', paid: {}, time: 2000 },
      { name: 'blocked', reason: 'resource', resource: 'wood', time: 2000 },
      { name: 'started', paid: { wood: 50, iron: 11 }, time: 5000 },
    ])
  })
})

describe('progressive payment', () => {
  it('keeps what the running job has paid when the order is lowered', () => {
    const { production, game, add, order, money, heard } = progressive()
    add(0, 'camp')
    for (const id of ['a', 'b', 'c']) order('camp', 'spear', id)
    game.advance(1000)
    for (const slot of [2, 1]) production.cancel('camp', slot)
    game.advance(1000)
    expect([heard(), money()]).toEqual([['a 2000'], [950, 989]])
  })

  it('does not build a job that was cancelled while paused', () => {
    const { production, game, add, order, money, heard } = progressive()
    add(0, 'camp')
    order('camp', 'spear', 'a')
    game.advance(1999)
    production.pause('camp')
    production.cancelItem('a')
    production.resume('camp')
    game.advance(5000)
    expect([heard(), money()]).toEqual([[], [1000, 1000]])
  })

  it('refunds a share of what was drawn, and sells a site for a share of that', () => {
    const { production, game, money, events } = progressive()
    production.construct(0, 'mill', { id: 'a' })
    game.advance(4000)
    expect(production.sellValue('a')).toEqual({ wood: 20 })
    production.cancelItem('a')
    expect([money()[0], events.at(-1)]).toMatchObject([
      990,
      { paid: { wood: 40 }, refund: { wood: 30 } },
    ])
  })

  it.each([
    ['finishes', ({ game }) => game.advance(6645), [967, 933]],
    ['is cancelled', ({ production }) => production.cancelItem('a'), [1000, 1000]],
  ])("lets a site's new owner pay the rest, and it %s", (_, end, wood) => {
    const all = progressive({ rules: { refundRates: { construct: 1 } } })
    const { production, game, money } = all
    production.construct(0, 'radar', { id: 'a', price: { cost: { wood: 100 }, time: 10_000 } })
    game.advance(3355)
    production.transfer('a', 1)
    game.restore(game.snapshot())
    expect(progressAt(production.view('a'), game.now)).toBeCloseTo(0.3355, 6)
    end(all)
    expect([money(0)[0], money(1)[0], production.view('a')?.state]).toEqual([
      ...wood,
      wood[0] < 1000 ? 'idle' : undefined,
    ])
  })

  it('takes a microsecond for a job with no time', () => {
    const { production, game, heard, money } = progressive()
    production.construct(0, 'barn', { id: 'a', price: { time: 0 } })
    game.advance(1)
    expect([heard(), money()[0]]).toEqual([['a 0.001'], 970])
  })

  it('keeps the payments and research of two productions apart', () => {
    const { production, economy, add, order, money } = progressive()
    const other = new Production({ treasury: economy, catalog, rules: { payment: 'progressive' } })
    const game = new Timeline({ economy, production, other })
    add(0, 'camp')
    other.add('camp', { owner: 0, type: 'camp' })
    order('camp', 'field', 'a')
    other.enqueue('camp', 'field', { id: 'a' })
    for (const ms of [500, 1500, 1000]) {
      game.restore(game.snapshot())
      game.advance(ms)
    }
    expect(money()).toEqual([800, 1004])
  })
})

describe('a repeat that waits for money', () => {
  function waiting() {
    const all = workshop({ funds: 50 })
    all.add(0, 'camp')
    all.order('camp', 'spear', 'a')
    all.production.setRepeat('camp', true)
    all.game.advance(5000)
    return all
  }

  it('spends nothing while paused', () => {
    const { production, economy, game, money } = waiting()
    production.pause('camp')
    economy.grant(0, 'wood', 50)
    game.advance(1000)
    expect(money()[0]).toBe(50)
    production.resume('camp')
    expect([money()[0], production.view('camp').state]).toEqual([0, 'working'])
  })

  it('is withdrawn when repeat is turned off', () => {
    const { production, money } = waiting()
    production.setRepeat('camp', false)
    expect([money(), production.view('camp').state]).toEqual([[0, 39], 'idle'])
  })

  it("works with a game's own wallet", () => {
    let gold = 10
    const treasury = {
      shortage: (_, cost) => (cost.gold > gold ? 'gold' : undefined),
      charge(_, cost) {
        if (cost.gold > gold) return false
        gold -= cost.gold
        return true
      },
      refund() {},
    }
    const units = { hall: { trains: ['man'] }, man: { cost: { gold: 10 }, time: 100 } }
    const production = new Production({ treasury, catalog: { units } })
    production.add('hall', { owner: 0, type: 'hall' })
    production.enqueue('hall', 'man')
    production.setRepeat('hall', true)
    production.advance(1000)
    gold = 25
    production.advance(1000)
    expect([production.count(0, 'man'), gold]).toEqual([3, 5])
  })
})

describe('a treasury that cannot serve', () => {
  const treasury = { shortage() {}, charge: () => true, refund() {} }

  it.each([
    [
      { catalog: { units: { a: { yields: { wood: 1 } } } } },
      'a.yields needs a treasury that has "flow"',
    ],
    [
      { catalog: { units: { a: { stores: { wood: 1 } } } } },
      'a.stores needs a treasury that has "storage"',
    ],
    [{ catalog: { units: {} }, rules: { payment: 'progressive' } }, 'has "payments"'],
    [{ catalog: { units: {} }, rules: { payment: 'later' } }, 'rules.payment'],
  ])('throws at the start for %j', (options, message) => {
    expect(() => new Production({ treasury, ...options })).toThrow(message)
  })

  it('refuses a step ahead of the treasury, and takes it once the treasury has', () => {
    const { production, economy, game, state } = workshop()
    game.restore(game.snapshot())
    const before = state()
    expect(() => production.advance(100)).toThrow(/100 ms ahead of its treasury.*Timeline/)
    expect(state()).toBe(before)
    for (let frame = 0; frame < 600; frame++) {
      economy.advance(1000 / 60)
      production.advance(1000 / 60)
    }
    expect(() => new Timeline({ production }).advance(100)).toThrow('Timeline')
  })
})

describe('players', () => {
  it('lists live entities and sites, the oldest first', () => {
    const { production, add, order } = workshop()
    add(0, 'camp', 'mill')
    add(1, 'barn')
    order('camp', 'spear', 'queued')
    production.construct(0, 'house', { id: 'site' })
    expect(production.entities(0).map(({ id, type }) => `${id} ${type}`)).toEqual([
      'camp camp',
      'mill mill',
      'site house',
    ])
  })

  it.each([false, true])('forgets one, who leaves the treasury first: %s', (isFirst) => {
    for (const setUp of [workshop, progressive]) {
      const { production, economy, game, add, order, money } = setUp({
        rules: { queueAhead: true },
      })
      add(0, 'camp', 'mill', 'barracks')
      production.setResearchLevel(0, 'field', 1)
      production.modifiers.set('m', { owner: 0, speed: 1.5 })
      for (const id of ['2', '3']) order('camp', 'field', id)
      order('barracks', 'rifleman', 'a', { count: 2 })
      order('barracks', 'ruin', 'upgrade')
      production.construct(0, 'house', { id: 'gift' })
      game.advance(500)
      production.transfer('gift', 1)
      const before = money()
      if (isFirst) economy.removePlayer(0)
      production.removePlayer(0)
      if (!isFirst) {
        game.advance(100)
        expect([money(), economy.food.of(0).used]).toEqual([before, 0])
        economy.removePlayer(0)
      }
      expect(economy.addPlayer()).toBe(0)
      game.restore(game.snapshot())
      production.cancelItem('gift')
      game.advance(60_000)
      expect([money(), production.entities(0), production.researchLevel(0, 'field')]).toEqual([
        [0, 0],
        [],
        0,
      ])
      expect([production.modifiers.clear('m'), production.snapshot().entities.ids]).toEqual([
        false,
        [],
      ])
    }
  })
})

it('modifiers cannot take a yield past the highest rate', () => {
  const { economy, production, add } = workshop()
  add(0, 'mill')
  for (const id of ['a', 'b', 'c']) production.modifiers.set(id, { owner: 0, yields: 1e6 })
  expect(economy.view(0).flows.wood.income).toBe(Number.MAX_SAFE_INTEGER)
})
