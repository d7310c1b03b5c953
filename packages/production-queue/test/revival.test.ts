import { describe, expect, it } from 'vitest'
import { extended, setUp } from './setup'

function mourning(options) {
  const game = setUp(options)
  game.add(0, 'paladin')
  game.production.remove('paladin', { revivable: true })
  return game
}

describe('a fallen hero', () => {
  it('frees its food, leaves the world, and is listed in order of falling', () => {
    const { production, add, food } = setUp()
    add(0, 'paladin', 'mage', 'footman')
    for (const id of ['mage', 'footman', 'paladin']) {
      expect(production.remove(id, { revivable: true })).toBe(true)
    }
    production.revive('altar', 'mage')
    expect([food(), production.view('mage')]).toEqual(['5/12', undefined])
    expect(production.revivable(0)).toEqual([
      { id: 'mage', type: 'mage', reviving: true },
      { id: 'paladin', type: 'paladin', reviving: false },
    ])
  })

  it('cannot die twice, but can be forgotten', () => {
    const { production, spent, changes } = mourning()
    production.revive('altar', 'paladin')
    expect(production.remove('paladin', { revivable: true })).toBe(false)
    expect(production.revivable(0)).toHaveLength(1)
    expect(production.remove('paladin')).toBe(false)
    expect([production.revivable(0), spent(), changes.at(-1)]).toEqual([[], [0, 0], 'paladin'])
    expect(production.check('altar', 'paladin').ok).toBe(true)
  })

  it('meets no requirement for what it upgraded from', () => {
    const { production, add, order } = setUp(
      extended({ units: { sheep: { upgradesTo: ['king'] } } }),
    )
    add(0, 'sheep')
    order('sheep', 'king', 'a')
    production.advance(55_000)
    production.remove('sheep', { revivable: true })
    expect(production.count(0, 'sheep', 'requirement')).toBe(0)
  })

  it('comes back with its queue as new', () => {
    const { production, add } = setUp()
    add(0, 'paladin')
    production.setSpeed('paladin', 2)
    production.remove('paladin', { revivable: true })
    add(0, 'paladin')
    expect(production.view('paladin').speed).toBe(1)
  })

  it('is revived at once by add, ahead of the next job at the altar', () => {
    const { production, economy, add, order, spent, food, heard, events } = mourning()
    production.revive('altar', 'paladin')
    order('altar', 'mage', 'mage')
    economy.food.set('army', { owner: 0, used: 7 })
    heard()
    add(0, 'paladin')
    expect(events[0].cause).toBe('add')
    expect(heard()).toEqual(['cancelled paladin 0', 'blocked mage 0'])
    expect([spent(), food(), production.revivable(0)]).toEqual([[425, 100], '12/12', []])
  })

  it('changes owner without eating, and its revival is refunded', () => {
    const { production, spent, food, events } = mourning()
    production.revive('altar', 'paladin')
    expect(production.transfer('paladin', 1)).toBe(true)
    expect([spent(), food(0), food(1)]).toEqual([[0, 0], '0/12', '0/0'])
    expect(events.at(-1).cause).toBe('transfer')
    expect([0, 1].map((player) => production.revivable(player).length)).toEqual([0, 1])
  })
})

describe('a revival', () => {
  it('is paid at once, reserves food at the head, and brings back the same id', () => {
    const { production, order, food, spent, events } = mourning()
    order('altar', 'mage', 'mage')
    expect(production.revive('altar', 'paladin', { level: 3, tag: 'rally' })).toEqual({
      ok: true,
      id: 'paladin',
      cost: { gold: 255 },
      time: 105_000,
    })
    expect([food(), spent()]).toEqual(['5/12', [680, 100]])
    production.advance(55_000)
    expect([food(), production.count(0, 'paladin')]).toEqual(['10/12', 0])
    production.advance(105_000)
    expect(events.at(-1)).toMatchObject({ id: 'paladin', kind: 'revive', level: 3, tag: 'rally' })
    expect([food(), production.count(0, 'paladin')]).toEqual(['10/12', 1])
    expect(production.revivable(0)).toEqual([])
  })

  it("is offered only by a live altar, for its owner's fallen hero", () => {
    const { production, add } = mourning()
    add(1, 'altar-1')
    add(0, 'mage')
    production.construct(0, 'altar', { id: 'site' })
    for (const [altar, hero] of [
      ['hall', 'paladin'],
      ['altar-1', 'paladin'],
      ['site', 'paladin'],
      ['altar', 'mage'],
      ['altar', 'nobody'],
    ]) {
      expect(production.revive(altar, hero).reason).toBe('not-offered')
    }
  })

  it('is at its limit while under way, and needs food but no requirements', () => {
    const units = { paladin: { hero: true, foodUsed: 5, requires: ['castle'] } }
    const { production, economy, add } = mourning(extended({ units }))
    add(0, 'altar-2')
    economy.food.set('army', { owner: 0, used: 8 })
    expect(production.checkRevive('altar', 'paladin').reason).toBe('food')
    economy.food.clear('army')
    expect(production.revive('altar', 'paladin').ok).toBe(true)
    expect(production.revive('altar-2', 'paladin').reason).toBe('limit')
  })

  it('waits for food at the head', () => {
    const { production, economy, order } = mourning()
    order('altar', 'mage', 'mage')
    production.revive('altar', 'paladin')
    economy.food.set('army', { owner: 0, used: 5 })
    production.advance(55_000)
    expect(production.view('altar').state).toBe('food-blocked')
  })

  it.each([
    ['cancel', (production) => production.cancel('altar', 0)],
    ['cancelItem', (production) => production.cancelItem('paladin')],
    ["the altar's death", (production) => production.remove('altar')],
  ])('is refunded by %s, and the hero stays revivable', (_, end) => {
    const { production, spent, food } = mourning()
    production.revive('altar', 'paladin')
    end(production)
    expect([spent(), food(), production.revivable(0)[0].reviving]).toEqual([[0, 0], '0/12', false])
  })
})

describe("a revival's price", () => {
  function priceOf(hero, level, revival) {
    const { production } = mourning({ rules: { revival } })
    production.setPrice(0, 'paladin', hero)
    const { cost, time } = production.checkRevive('altar', 'paladin', { level })
    return [cost, time]
  }

  it.each([
    [425, 55_000, undefined, 170, 35_000],
    [425, 55_000, 2, 210, 70_000],
    [425, 55_000, 10, 550, 110_000],
    [425, 100_000, 20, 700, 150_000],
    [100, 1000, 99, 400, 1000],
    [49, 5000, 1, 20, 1000],
  ])('for %d gold and %d ms, at level %s, is %d and %d', (gold, time, level, cost, duration) => {
    expect(priceOf({ cost: { gold, lumber: 100 }, time }, level)).toStrictEqual([
      { gold: cost },
      duration,
    ])
  })

  it('follows the rules', () => {
    const revival = {
      cost: { base: 1, perLevel: 1 },
      costByResource: { lumber: { base: 0.5, perLevel: 0.5, max: 120 } },
      maxCostFactor: 2.5,
      timeFactor: 1,
      maxTimeFactor: 2.5,
      maxTime: 500_000,
    }
    expect(priceOf({}, 2, revival)).toEqual([{ gold: 850, lumber: 100 }, 110_000])
    expect(priceOf({}, 3, revival)).toEqual([{ gold: 1060, lumber: 120 }, 135_000])
    expect(priceOf({}, 3, { maxTime: 60_000 })).toEqual([{ gold: 255 }, 60_000])
  })
})
