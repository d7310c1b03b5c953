import { describe, expect, it } from 'vitest'
import { createNatives } from '../src/jass'
import { emptyGame } from './setup'

const catalog = {
  units: {
    htow: { foodMade: 12, time: 10, trains: ['hfoo'], researches: ['Rhme'], upgradesTo: ['hkee'] },
    hkee: { foodMade: 14 },
    hfoo: { foodUsed: 2, time: 10 },
  },
  research: { Rhme: { levels: [{}, {}, {}] } },
  groups: { HERO: { types: ['hfoo'], limit: 3 } },
}

const code = (text) => Buffer.from(text).readUInt32BE()
const [hall, footman, swords, group, unknown] = ['htow', 'hfoo', 'Rhme', 'HERO', 'zzzz'].map(code)

function script(options) {
  const game = emptyGame({ catalog })
  game.add(0, 'htow', 'hfoo')
  return { ...game, ...createNatives({ production: game.production, ...options }) }
}

describe('food', () => {
  it('is read by rawcode', () => {
    const { GetFoodMade, GetFoodUsed } = script()
    const codes = [hall, footman, swords, unknown, null]
    expect(codes.map(GetFoodMade)).toEqual([12, 0, 0, 0, 0])
    expect(codes.map(GetFoodUsed)).toEqual([0, 2, 0, 0, 0])
  })

  it("is read from a unit's type, even for a site, and is 0 for a dead handle", () => {
    const { production, GetUnitFoodMade, GetUnitFoodUsed } = script()
    const units = ['htow', 'hfoo', production.construct(0, 'htow').id, 'gone', null, {}]
    expect(units.map(GetUnitFoodMade)).toEqual([12, 0, 12, 0, 0, 0])
    expect(units.map(GetUnitFoodUsed)).toEqual([0, 2, 0, 0, 0, 0])
  })
})

describe('tech', () => {
  it('limits units, groups and research, with the largest integer for none', () => {
    const { production, SetPlayerTechMaxAllowed, GetPlayerTechMaxAllowed } = script()
    const limits = (player) =>
      [footman, group, swords].map((id) => GetPlayerTechMaxAllowed(player, id))
    SetPlayerTechMaxAllowed(0, footman, 1.9)
    SetPlayerTechMaxAllowed(0, group, -1)
    SetPlayerTechMaxAllowed(0, swords, 0)
    expect([...limits(0), ...limits(1)]).toEqual([1, 2 ** 31 - 1, 0, 2 ** 31 - 1, 3, 3])
    expect(production.check('htow', 'hfoo').reason).toBe('limit')
  })

  it('sets and adds research levels, held between 0 and the last', () => {
    const game = script()
    const levels = [
      ['Add', 1],
      ['Add', 1],
      ['Add', -1],
      ['Add', 9],
      ['Set', 1.9],
      ['Set', 9],
      ['Set', -1],
      ['Set', NaN],
    ].map(([verb, value]) => {
      game[`${verb}PlayerTechResearched`](0, swords, value)
      const level = game.GetPlayerTechCount(0, swords, true)
      expect(game.GetPlayerTechResearched(0, swords, true)).toBe(level > 0)
      return level
    })
    expect(levels).toEqual([1, 2, 2, 3, 1, 3, 0, 0])
  })

  it('counts finished units, and unless specific those that upgraded from them', () => {
    const { production, order, GetPlayerTechCount, GetPlayerTechResearched } = script()
    order('htow', 'hkee', 'a')
    production.advance(0)
    production.construct(0, 'htow')
    expect([true, false].map((only) => GetPlayerTechCount(0, hall, only))).toEqual([0, 1])
    expect([true, false].map((only) => GetPlayerTechResearched(0, hall, only))).toEqual([
      false,
      true,
    ])
  })

  it("counts a type's equivalents even when specific", () => {
    const catalog = { units: { hfoo: {}, hkni: {} }, groups: { hfoo: { types: ['hfoo', 'hkni'] } } }
    const { production, add } = emptyGame({ catalog })
    add(0, 'hfoo', 'hkni')
    const { GetPlayerTechCount } = createNatives({ production })
    expect([true, false].map((only) => GetPlayerTechCount(0, footman, only))).toEqual([2, 2])
  })

  it.each([
    [3, swords],
    [-1, swords],
    [null, swords],
    [0, unknown],
  ])('does nothing and reads 0 for player %s and code %d', (player, id) => {
    const game = script()
    const before = game.state()
    game.SetPlayerTechMaxAllowed(player, id, 1)
    game.SetPlayerTechResearched(player, id, 1)
    game.AddPlayerTechResearched(player, id, 1)
    game.SetPlayerTechResearched(0, footman, 1)
    expect(game.GetPlayerTechMaxAllowed(player, id)).toBe(0)
    expect(game.GetPlayerTechCount(player, id, false)).toBe(0)
    expect(game.state()).toBe(before)
  })

  it("lets a listener's error through", () => {
    const { production, SetPlayerTechResearched } = script()
    production.on('change', () => JSON.parse('{'))
    expect(() => SetPlayerTechResearched(0, swords, 1)).toThrow(SyntaxError)
  })
})

describe('createNatives', () => {
  it("takes the script engine's own handles", () => {
    const natives = script({ playerOf: ({ slot }) => slot, unitOf: ({ id }) => id })
    expect(natives.GetPlayerTechCount({ slot: 0 }, footman, true)).toBe(1)
    expect([{ id: 'hfoo' }, null, undefined].map(natives.GetUnitFoodUsed)).toEqual([2, 0, 0])
  })

  it('works on a catalog of units alone', () => {
    const { production } = emptyGame({ catalog: { units: { hfoo: {} } } })
    expect(createNatives({ production }).GetPlayerTechCount(0, swords, true)).toBe(0)
  })

  it('needs a production', () => {
    expect(() => createNatives()).toThrow('options must be an object')
    expect(() => createNatives({})).toThrow('production must be an object')
  })
})
