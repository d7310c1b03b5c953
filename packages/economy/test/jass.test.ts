import { describe, expect, it } from 'vitest'
import * as jass from '../src/jass'
import { setUp } from './setup'

function script(options) {
  const game = setUp(options)
  return { ...game, ...jass.createNatives({ economy: game.economy }) }
}

describe('player states', () => {
  it.each([
    ['RESOURCE_GOLD', 1, 65_535, (e) => e.balance(1, 'gold')],
    ['RESOURCE_LUMBER', 2, 65_535, (e) => e.balance(1, 'lumber')],
    ['RESOURCE_FOOD_CAP', 4, 1e8, (e) => e.food.of(1).made],
    ['RESOURCE_FOOD_USED', 5, 1e8, (e) => e.food.of(1).used],
    ['FOOD_CAP_CEILING', 6, 2e9, (e) => e.food.ceiling(1)],
    ['GIVES_BOUNTY', 7, 1, (e) => Number(e.givesBounty(1))],
    ['GOLD_UPKEEP_RATE', 13, 100, (e) => e.upkeep(1).rates.gold],
    ['LUMBER_UPKEEP_RATE', 14, 100, (e) => e.upkeep(1).rates.lumber],
    ['GOLD_GATHERED', 15, 2e9, (e) => e.statistics(1, 'gold').gathered],
    ['LUMBER_GATHERED', 16, 2e9, (e) => e.statistics(1, 'lumber').gathered],
  ])('%s is state %d, from 0 to %d', (name, state, highest, read) => {
    const { economy, gains, GetPlayerState, SetPlayerState } = script()
    expect(jass).toHaveProperty(`PLAYER_STATE_${name}`, state)
    for (const [value, stored] of [
      [1.9, 1],
      [2e9, highest],
      [-5, 0],
    ]) {
      SetPlayerState(1, state, value)
      expect([GetPlayerState(1, state), read(economy)]).toEqual([stored, stored])
    }
    expect(gains).toEqual([])
  })

  it('reads whole food, the upkeep that follows it, and gross gathering', () => {
    const { economy, food, GetPlayerState } = script()
    food.set('army', { owner: 0, used: 50.5 })
    economy.creditIncome(0, 'gold', 10)
    expect([5, 13, 15, 1].map((state) => GetPlayerState(0, state))).toEqual([50, 70, 10, 7])
  })

  it('ignores bad players, states and values, and resources that the game lacks', () => {
    const { economy, GetPlayerState, SetPlayerState } = script({ rules: { resources: ['gold'] } })
    economy.grant(0, 'gold', 5)
    const before = economy.snapshot()
    for (const [player, state] of [
      [4, 1],
      [-1, 1],
      [null, 1],
      [0, 3],
      [0, 'length'],
      [0, 2],
    ]) {
      SetPlayerState(player, state, 9)
      expect(GetPlayerState(player, state)).toBe(0)
    }
    for (const value of [Number.NaN, null]) SetPlayerState(0, 1, value)
    expect(economy.snapshot()).toEqual(before)
  })

  it("takes a script engine's own handles", () => {
    const { economy } = setUp()
    jass.createNatives({ economy, playerOf: ({ slot }) => slot }).SetPlayerState({ slot: 2 }, 1, 9)
    expect(economy.balance(2, 'gold')).toBe(9)
  })

  it('refuses a misspelt option', () => {
    const options = { economy: setUp().economy, player_of: () => 0 }
    expect(() => jass.createNatives(options)).toThrow('Did you mean "playerOf"')
  })

  it('needs an economy', () => {
    expect(() => jass.createNatives()).toThrow('options must be an object')
    expect(() => jass.createNatives({})).toThrow('economy must be an object')
  })
})

describe('alliances', () => {
  it.each([
    ['PASSIVE', 0, 'allied', [1, 0]],
    ['SHARED_VISION', 5, 'sharedVision', [0, 1]],
    ['SHARED_CONTROL', 6, 'sharedControl', [0, 1]],
    ['SHARED_ADVANCED_CONTROL', 7, 'advancedControl', [0, 1]],
  ])('%s is setting %d, the flag %s', (name, setting, flag, stance) => {
    const { economy, GetPlayerAlliance, SetPlayerAlliance } = script()
    expect(jass).toHaveProperty(`ALLIANCE_${name}`, setting)
    SetPlayerAlliance(1, 0, setting, true)
    expect(economy.alliances.get(...stance)[flag]).toBe(true)
    expect([GetPlayerAlliance(1, 0, setting), GetPlayerAlliance(0, 1, setting)]).toEqual([
      true,
      false,
    ])
    SetPlayerAlliance(1, 0, setting, false)
    expect(economy.snapshot().alliances.flags).toEqual([])
  })

  it("shows the source's income to the player who is given advanced control", () => {
    const { economy, gains, SetPlayerAlliance } = script()
    SetPlayerAlliance(0, 1, jass.ALLIANCE_PASSIVE, true)
    SetPlayerAlliance(1, 0, jass.ALLIANCE_PASSIVE, true)
    SetPlayerAlliance(0, 1, jass.ALLIANCE_SHARED_ADVANCED_CONTROL, true)
    for (const player of [0, 1]) economy.creditIncome(player, 'gold', 10)
    expect(gains.map(({ viewers }) => viewers)).toEqual([[0, 1], [1]])
  })

  it.each([
    [4, 0, 0],
    [0, null, 0],
    [0, 1, 3],
  ])('ignores %s toward %s, setting %d', (...args) => {
    const { economy, GetPlayerAlliance, SetPlayerAlliance } = script()
    SetPlayerAlliance(...args, true)
    expect([GetPlayerAlliance(...args), economy.snapshot().alliances.flags]).toEqual([false, []])
  })
})
