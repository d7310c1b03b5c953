import { describe, expect, it } from 'vitest'
import { progressAt } from '../src'
import { CommandCards } from '../src/hud'
import { progressive, workshop } from './workshop'

describe('count', () => {
  it('multiplies cost, time and food, and brings the units out together', () => {
    const { production, game, add, order, events, money, food } = workshop()
    add(0, 'camp')
    expect(order('camp', 'spear', 'a', { count: 3 })).toMatchObject({
      cost: { wood: 150, iron: 33 },
      time: 6000,
    })
    expect([money(), food(), production.view('camp').items[0].count]).toEqual([[850, 967], 3, 3])
    game.advance(6000)
    expect(events.map(({ name, id, job, count }) => [name, id, job, count])).toEqual([
      ['queued', 'a', undefined, 3],
      ['started', 'a', undefined, 3],
      ['completed', 'a', 'a', 1],
      ['completed', 'job-1', 'a', 1],
      ['completed', 'job-2', 'a', 1],
    ])
    production.remove('job-1')
    expect([production.count(0, 'spear'), food()]).toEqual([2, 2])
  })

  it('counts every unit toward limits and food', () => {
    const { production, economy, add, order } = workshop()
    add(0, 'camp')
    order('camp', 'spear', 'a', { count: 5 })
    expect(production.check('camp', 'spear', { count: 5 }).reason).toBe('limit')
    expect(production.check('camp', 'spear', { count: 3 }).ok).toBe(true)
    economy.food.set('army', { owner: 0, used: 3 })
    expect(production.enqueue('camp', 'spear', { count: 3 }).reason).toBe('food')
  })

  it('gives no free units when a batch is cancelled as it comes out', () => {
    const { production, game, add, order, money } = workshop()
    add(0, 'camp')
    order('camp', 'spear', 'a', { count: 5 })
    const cancelled = []
    production.on('completed', ({ job }) => cancelled.push(production.cancelItem(job)))
    game.advance(10_000)
    expect([cancelled.includes(true), production.count(0, 'spear'), money()]).toEqual([
      false,
      5,
      [750, 945],
    ])
  })

  it('is ordered again by repeat, with its price', () => {
    const { production, game, add, order, money } = workshop()
    add(0, 'camp')
    order('camp', 'spear', 'a', { count: 2, price: { cost: { wood: 7 } } })
    production.setRepeat('camp', true)
    game.restore(game.snapshot())
    game.advance(4000)
    expect([production.view('camp').items[0].count, money()]).toEqual([2, [972, 1000]])
  })

  it('charges nothing if createId gives one id twice', () => {
    const { production, add, state } = workshop({ createId: () => 'same' })
    add(0, 'camp')
    const before = state()
    expect(() => production.enqueue('camp', 'spear', { count: 2 })).toThrow(
      'a new id for each unit',
    )
    expect(state()).toBe(before)
  })

  it.each([
    ['spear', { count: 0 }, 'count must be a whole number from 1 to 10000, got 0'],
    ['spear', { count: 1.5 }, 'got 1.5'],
    ['spear', { count: 10_001 }, 'from 1 to 10000'],
    ['dog', { count: 5001 }, 'count must be at most 5000 for "dog"'],
    ['spear', { count: 3, price: { cost: { wood: 2 ** 52 } } }, 'count must be at most 1 '],
    ['drill', { count: 2 }, '1 for anything but training'],
    ['spear', { counts: 2 }, 'Did you mean "count"?'],
    ['spear', { price: { time: -1 } }, 'price.time'],
    ['spear', { price: { cost: { gems: 1 } } }, 'gems'],
  ])('refuses %s with %j, and changes nothing', (type, options, message) => {
    for (const { production, add, state } of [workshop(), progressive()]) {
      add(0, 'camp')
      const before = state()
      expect(() => production.check('camp', type, options)).toThrow(message)
      expect(() => production.enqueue('camp', type, options)).toThrow(message)
      expect(state()).toBe(before)
    }
  })
})

it('shares the price of a unit that makes several among them', () => {
  const { production, game, add, order, events, food } = workshop()
  add(0, 'camp')
  order('camp', 'dog', 'a')
  game.advance(8000)
  expect(events.slice(2).map(({ paid }) => paid)).toEqual([{ wood: 23 }, { wood: 22 }])
  expect([food(), production.sellValue('job-1', 1)]).toEqual([1, { wood: 22 }])
  expect(new CommandCards(production).view('camp').commands[2]).toMatchObject({
    type: 'dog',
    food: 1,
  })
})

it('places any type with a price, and keeps the part of the price that is left out', () => {
  const { production } = workshop()
  expect(production.construct(0, 'spear').reason).toBe('not-offered')
  expect(production.construct(0, 'spear', { price: { time: 500 } })).toMatchObject({
    cost: { wood: 50 },
    time: 500,
  })
})

describe('lanes', () => {
  it('work at once, each with its own times, up to the queue size', () => {
    const { production, game, add, order, states, heard } = workshop()
    add(0, 'kennel')
    order('kennel', 'dog', 'a')
    for (const id of ['b', 'c', 'd']) order('kennel', 'spear', id)
    expect(production.check('kennel', 'spear').reason).toBe('queue-full')
    game.advance(3000)
    expect(states('kennel')).toEqual(['a working', 'c working', 'd waiting'])
    const view = production.view('kennel')
    expect([0, 1, 2, 3].map((slot) => progressAt(view, 3000, slot))).toEqual([0.375, 0.5, 0, 0])
    game.advance(5000)
    expect(heard()).toEqual(['b 2000', 'c 4000', 'd 6000', 'a 8000', 'job-1 8000'])
  })

  it('all stop for a pause, and a job that is cancelled then is not built', () => {
    const { production, game, add, order, heard, money } = workshop()
    add(0, 'kennel')
    for (const id of ['a', 'b']) order('kennel', 'spear', id)
    game.advance(1000)
    production.pause('kennel')
    production.cancelItem('a')
    game.advance(5000)
    production.resume('kennel')
    game.advance(5000)
    expect([heard(), money()]).toEqual([['b 7000'], [950, 989]])
  })
})

describe.each([workshop, progressive])('move, under %o', (setUp) => {
  it('keeps the progress of a job that loses its lane, and gives back its food', () => {
    const { production, game, add, order, heard, food, money, states } = setUp()
    add(0, 'camp', 'radar')
    order('camp', 'tank', 'a')
    order('camp', 'spear', 'b')
    game.advance(4500)
    expect(production.move('b', 0)).toBe(true)
    game.restore(game.snapshot())
    expect([states('camp'), food(), progressAt(production.view('camp'), 9999, 1)]).toEqual([
      ['b working', 'a waiting'],
      1,
      0.5,
    ])
    game.advance(20_000)
    expect([heard(), money()]).toEqual([
      ['b 6500', 'a 11000'],
      [950, 899],
    ])
  })

  it('returns false for a job that is gone or a slot that is not there, and emits nothing', () => {
    const { production, add, order, changes } = setUp()
    add(0, 'camp')
    order('camp', 'spear', 'a')
    changes.length = 0
    expect([production.move('gone', 0), production.move('a', 1), production.move('a', 0)]).toEqual([
      false,
      false,
      true,
    ])
    expect(() => production.move('a', -1)).toThrow('slot')
    expect(changes).toEqual([])
  })
})

describe.each([workshop, progressive])('waitsForRelease, under %o', (setUp) => {
  function held(options = {}) {
    const all = setUp(options)
    all.add(0, 'yard')
    for (const id of ['a', 'b']) all.order('yard', 'turret', id)
    all.game.advance(30_000)
    return all
  }

  it('keeps its lane and food, with nothing due, until it is released', () => {
    const { production, game, heard, food, states } = held({ canExit: () => expect.unreachable() })
    expect([heard('ready'), states('yard'), food(), game.nextDue]).toEqual([
      ['a 20000'],
      ['a ready', 'b waiting'],
      1,
      Infinity,
    ])
    game.restore(game.snapshot())
    expect([
      production.move('b', 0),
      production.release('b'),
      production.release('a'),
      production.release('a'),
    ]).toEqual([false, false, true, false])
    expect([heard(), states('yard')]).toEqual([['a 30000'], ['b working']])
  })

  it('refunds a finished building that was never placed', () => {
    const { production, money, food } = held()
    for (const id of ['b', 'a']) production.cancelItem(id)
    expect([money(), food()]).toEqual([[1000, 1000], 0])
  })
})
