import { describe, expect, it } from 'vitest'
import { Production } from '../src'
import fixture from './fixtures/production-format-1.json'
import { catalog, emptyGame, setUp, throughJson } from './setup'

/** One production has finished a farm and the other a tower. Both are `job-1`. */
function twoProductions() {
  const game = emptyGame()
  const towers = new Production({ treasury: game.economy, catalog })
  const farm = game.production.construct(0, 'farm')
  game.production.advance(35_000)
  const tower = towers.construct(0, 'tower')
  towers.advance(25_000)
  expect([farm.id, tower.id]).toEqual(['job-1', 'job-1'])
  return { ...game, towers }
}

describe('two productions on one treasury', () => {
  it('keep their own food under one id', () => {
    const { production, towers, food } = twoProductions()
    expect(food()).toBe('1/6')
    production.remove('job-1')
    expect(food()).toBe('1/0')
    towers.remove('job-1')
    expect(food()).toBe('0/0')
  })

  it("keep the host's ids apart, even those that look like a key", () => {
    const { production, towers, food } = twoProductions()
    for (const id of [7, '7', '7#2', 'job-1#2']) {
      for (const one of [production, towers]) one.add(id, { owner: 1, type: 'farm' })
    }
    expect([food(0), food(1)]).toEqual(['1/6', '0/48'])
  })

  it.each(['in order', 'swapped'])('keep their food through a save, opened %s', (how) => {
    const old = twoProductions()
    const { economy, production, food } = emptyGame()
    const both = [production, new Production({ treasury: economy, catalog })]
    const [town, towers] = how === 'swapped' ? both.toReversed() : both
    towers.restore(throughJson(old.towers.snapshot()))
    town.restore(throughJson(old.production.snapshot()))
    economy.restore(old.economy.snapshot())
    for (const one of both) expect(one.construct(0, 'tower').id).toBe('job-2')
    expect(food()).toBe('3/6')
    towers.remove('job-1')
    town.remove('job-2')
    expect(food()).toBe('1/6')
  })

  it('replay a rolled-back frame exactly', () => {
    const { economy, production, towers } = twoProductions()
    const all = [economy, production, towers]
    const frame = all.map((one) => one.snapshot())
    const play = () => {
      for (const one of [towers, production]) one.construct(0, 'tower')
      production.remove('job-1')
      return all.map((one) => one.snapshot())
    }
    const first = play()
    for (const [i, one] of all.entries()) one.restore(frame[i])
    expect(play()).toEqual(first)
  })

  it('let a new production take over the save of an old one', () => {
    const { economy, production, food } = setUp()
    const next = new Production({ treasury: economy, catalog })
    next.restore(production.snapshot())
    next.remove('hall')
    expect(food()).toBe('0/0')
  })

  it('keep apart from the entities of a format 1 save', () => {
    const { economy, production, food } = emptyGame()
    economy.food.set('farm', { owner: 0, made: 6 })
    production.restore(fixture)
    new Production({ treasury: economy, catalog }).add('farm', { owner: 0, type: 'farm' })
    expect(food()).toBe('0/12')
  })

  it('refuse a save in which two entities have one key', () => {
    const { towers } = twoProductions()
    towers.add('taken', { owner: 0, type: 'farm' })
    const saved = { ...towers.snapshot(), keys: { ids: ['job-1'], keys: ['taken'] } }
    expect(() => towers.restore(saved)).toThrow('keys.keys.0: expected a new key')
  })

  it("cannot be changed from each other's restore", () => {
    const { production, towers, state } = twoProductions()
    const before = state()
    towers.once('change', () => production.construct(0, 'farm'))
    expect(() => towers.restore(towers.snapshot())).toThrow('may not be restored yet')
    expect(state()).toBe(before)
    expect(production.construct(0, 'farm').ok).toBe(true)
  })
})

describe.each([
  ['production', ['economy', 'production']],
  ['production', ['production', 'economy']],
  ['economy', ['economy', 'production']],
  ['economy', ['production', 'economy']],
])('a listener on %s, while %j are restored', (source, order) => {
  it.each([
    ['enqueue', 'barracks', 'footman'],
    ['cancelItem', 'a'],
    ['sell', 'hall'],
  ])('cannot call %s', (method, ...args) => {
    const game = setUp()
    game.order('hall', 'peasant', 'a')
    const before = game.state()
    const saves = { economy: game.economy.snapshot(), production: game.production.snapshot() }
    game.production.advance(15_000)
    game[source].once('change', () => game.production[method](...args))
    for (const name of order) {
      const restore = () => game[name].restore(saves[name])
      if (name === source) expect(restore).toThrow('may not be restored yet')
      else restore()
    }
    expect(game.state()).toBe(before)
  })
})
