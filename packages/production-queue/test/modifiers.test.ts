import { describe, expect, it } from 'vitest'
import { CommandCards } from '../src/hud'
import { progressive, workshop } from './workshop'

describe.each([workshop, progressive])('under %o', (setUp) => {
  it('a speed acts at once, on its owner alone, and ends by itself', () => {
    const { production, game, add, order, heard } = setUp()
    add(0, 'camp')
    add(1, 'camp-1')
    order('camp', 'dog', 'a')
    order('camp-1', 'spear', 'b')
    game.advance(1000)
    production.modifiers.set('boost', { owner: 0, producer: 'camp', speed: 4, duration: 1000 })
    production.modifiers.set('low-power', { owner: 0, speed: 0.5 })
    game.restore(game.snapshot())
    game.advance(3000)
    expect([production.modifiers.clear('boost'), production.modifiers.clear('low-power')]).toEqual([
      false,
      true,
    ])
    game.advance(10_000)
    expect(heard()).toEqual(['b 2000', 'a 8000', 'job-1 8000'])
  })

  it('a speed research reaches the jobs that are queued behind it', () => {
    const { production, game, add, order, heard } = setUp()
    add(0, 'camp', 'barracks')
    order('camp', 'drill', 'r')
    order('camp', 'spear', 'a')
    order('barracks', 'rifleman', 'b')
    game.advance(10_000)
    expect(heard()).toEqual(['r 3000', 'a 4000', 'b 6500'])
    expect(production.check('camp', 'spear').cost).toEqual({ wood: 45, iron: 10 })
    production.setResearchLevel(0, 'drill', 0)
    expect(production.check('camp', 'spear').cost).toEqual({ wood: 50, iron: 11 })
  })

  it('a discount that ends between order and cancel does not change the refund', () => {
    const { production, game, add, order, money } = setUp()
    add(0, 'camp')
    production.modifiers.set('sale', { owner: 0, cost: { wood: 0.7 }, duration: 500 })
    expect(order('camp', 'dog', 'a').cost).toEqual({ wood: 32 })
    game.advance(1000)
    production.cancelItem('a')
    expect([money(), production.check('camp', 'dog').cost]).toEqual([[1000, 1000], { wood: 45 }])
  })
})

it('multiplies to the same result in any order', () => {
  const endOf = (...speeds) => {
    const { production, add, order } = workshop()
    add(0, 'camp')
    for (const speed of speeds) production.modifiers.set(speed, { owner: 0, speed })
    order('camp', 'dog', 'a')
    return production.snapshot().progress.speeds
  }
  expect(endOf(0.1, 0.7, 1.3)).toEqual(endOf(1.3, 0.7, 0.1))
})

it('tells only of the queues that it covers, and nothing if it is set again', () => {
  const { production, add, order, changes } = workshop()
  add(0, 'camp', 'kennel')
  order('camp', 'dog', 'a')
  order('kennel', 'spear', 'b')
  changes.length = 0
  for (let i = 0; i < 2; i++) production.modifiers.set('m', { owner: 0, types: ['foot'], speed: 2 })
  expect(changes).toEqual(['kennel'])
})

it('scales yields, and ends with its producer', () => {
  const { production, game, add, money } = workshop({ funds: 0 })
  add(0, 'mill', 'mill-2')
  production.setResearchLevel(0, 'drill', 2)
  production.modifiers.set('off', { owner: 0, producer: 'mill-2', yields: 0 })
  game.advance(2000)
  production.transfer('mill-2', 1)
  game.advance(2000)
  expect([money(0), money(1), production.modifiers.clear('off')]).toEqual([[60, 0], [20, 0], false])
})

it.each([
  [{ speed: -1 }, 'modifier.speed must be a number from 0 to 1000000, got -1'],
  [{ cost: Infinity }, 'modifier.cost'],
  [{ cost: { wood: NaN } }, 'modifier.cost.wood'],
  [{ yields: { gems: 2 } }, 'gems'],
  [{ types: ['dragon'] }, 'modifier.types[0]'],
  [{ producer: 'queue:0:navy' }, 'modifier.producer'],
  [{ producer: 'queue:1:infantry' }, 'of player 0'],
  [{ duration: -1 }, 'modifier.duration'],
  [{ speeds: 2 }, 'Did you mean "speed"?'],
  [{ owner: 7 }, '7'],
])('refuses the modifier %j, and keeps the one before', (modifier, message) => {
  const { production, state } = workshop()
  production.modifiers.set('m', { owner: 0, speed: 2 })
  const before = state()
  expect(() => production.modifiers.set('m', { owner: 0, ...modifier })).toThrow(message)
  expect(state()).toBe(before)
})

describe('queueAhead', () => {
  function threeLevels() {
    const all = workshop({ rules: { queueAhead: true, refundRates: { research: 0.5 } } })
    all.add(0, 'kennel', 'camp')
    for (const id of ['1', '2', '3']) all.order('kennel', 'field', id)
    return all
  }

  it('runs levels one after another, each at its own price, and lends the other lane', () => {
    const { production, game, order, states, money, heard } = threeLevels()
    order('kennel', 'spear', 'a')
    game.restore(game.snapshot())
    expect([states('kennel'), money()[0]]).toEqual([
      ['1 working', '2 waiting', '3 waiting', 'a working'],
      350,
    ])
    expect([production.move('2', 0), production.move('1', 1), production.move('a', 0)]).toEqual([
      false,
      false,
      true,
    ])
    game.advance(6000)
    expect(heard()).toEqual(['1 1000', 'a 2000', '2 3000', '3 6000'])
  })

  it('cancels the later levels with an earlier one, and refunds those in full', () => {
    const { production, states, money } = threeLevels()
    production.cancelItem('2')
    expect([states('kennel'), money()[0]]).toEqual([['1 working'], 800])
    expect(production.check('camp', 'field').reason).toBe('limit')
    expect(new CommandCards(production).view('kennel').commands[2]).toMatchObject({
      level: 2,
      verdict: { cost: { wood: 200 } },
    })
  })
})

describe('cancelUnmet', () => {
  it.each([
    [true, ['s working'], 989],
    [false, ['a working', 'b waiting', 's waiting'], 809],
  ])('set to %s leaves %j', (cancelUnmet, expected, iron) => {
    const { production, add, order, states, money } = workshop({
      rules: { cancelUnmet, refundRates: { train: 0.5 } },
    })
    add(0, 'camp', 'radar', 'radar-2')
    for (const id of ['a', 'b']) order('camp', 'tank', id)
    order('camp', 'spear', 's')
    production.remove('radar')
    expect(states('camp')).toHaveLength(3)
    production.transfer('radar-2', 1)
    expect([states('camp'), money()[1]]).toEqual([expected, iron])
  })
})
