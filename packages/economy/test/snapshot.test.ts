import { describe, expect, it } from 'vitest'
import { damagedCopies } from '../../common/test/damage'
import fixture from './fixtures/economy-format-1.json'
import { setUp, teammate } from './setup'

function open() {
  const game = setUp()
  game.economy.restore(fixture)
  return game
}

function changed(path, value) {
  const copy = structuredClone(fixture)
  const keys = path.split('.')
  const last = keys.pop()
  keys.reduce((node, key) => node[key], copy)[last] = value
  return copy
}

function expectRefusal(snapshot, message) {
  const { economy, changes } = setUp()
  const before = economy.snapshot()
  expect(() => economy.restore(snapshot)).toThrow(`Invalid economy snapshot at ${message}`)
  expect([economy.snapshot(), changes]).toEqual([before, []])
}

describe('format 1', () => {
  it('opens, announcing one change for everyone and no gain', () => {
    const { economy, food, gains, changes } = open()
    expect([gains, changes]).toEqual([[], [undefined]])
    expect(economy.snapshot()).toMatchObject({ ...fixture, version: 2 })
    expect(economy.view(0)).toMatchObject({
      balances: { gold: 525, lumber: 0 },
      food: { used: 50.5, made: 12, cap: 12 },
      upkeep: { tier: 1, rates: { gold: 70, lumber: 90 } },
    })
    expect(food.of(1)).toEqual({ used: 2, made: 150, cap: 120 })
    expect(food.of(2)).toEqual({ used: 85, made: 4, cap: 4 })
    expect([food.limited, economy.canSee(1, 0), economy.canSee(2, 0)]).toEqual([false, true, false])
    expect(economy.alliances.get(2, 0)).toMatchObject({ sharedVision: true, sharedControl: true })
  })

  it('goes on with the same dice', () => {
    const bounty = { gold: { plus: 20, dice: 6, sides: 30 } }
    expect(open().economy.awardBounty({ killer: 2, victim: 3, bounty }).gold).toBe(108)
  })

  it("keeps 1, '1' and '__proto__' as three entities", () => {
    const { food } = open()
    food.clear('1')
    food.clear('__proto__')
    expect([0, 1, 2].map((player) => food.of(player).used)).toEqual([50.5, 0, 80])
  })
})

describe('restore', () => {
  it('forgets what came later', () => {
    const { economy, food, gains } = open()
    food.set('later', { owner: 3, used: 90 })
    economy.alliances.set(2, 3, teammate)
    economy.grant(3, 'gold', 1)
    economy.view(3)
    economy.restore(fixture)
    expect(economy.view(3)).toEqual(setUp().economy.view(3))
    economy.grant(3, 'gold', 1)
    expect(gains.map(({ viewers }) => viewers)).toEqual([[2, 3], [3]])
  })

  it('shares nothing with a snapshot, in either direction', () => {
    const { economy, food } = setUp()
    const given = structuredClone(fixture)
    economy.restore(given)
    const taken = economy.snapshot()
    const copy = structuredClone(taken)
    food.clear('hall')
    economy.awardBounty({ killer: 0, victim: 3, bounty: { gold: { dice: 1, sides: 6 } } })
    expect([given, taken]).toEqual([fixture, copy])
  })

  it('takes the widest offsets and flags that play can make', () => {
    const { economy, food } = open()
    food.setUsed(3, 1e8)
    food.set('even', { owner: 1, used: 2, made: 2 })
    economy.setUpkeepRate(1, 'gold', 100)
    economy.alliances.set(2, 0, teammate)
    const saved = economy.snapshot()
    economy.restore(saved)
    expect(economy.snapshot()).toEqual(saved)
  })

  it('takes dice of which only some words are 0', () => {
    const { economy } = setUp()
    economy.restore(changed('dice.0', 0))
    expect(economy.snapshot().dice[0]).toBe(0)
  })

  it('refuses every removed or retyped field, by its path', () => {
    for (const { path, copy } of damagedCopies(fixture)) expectRefusal(copy, `${path}:`)
  })

  it.each([
    ['kind', 'production', 'expected "economy"'],
    ['version', 3, 'format 3 is newer'],
    ['extra', 1, ''],
    ['resources.1', 'oil', 'expected one of "gold", "lumber" or a key of rules.renamed'],
    ['resources.1', 'gold', 'expected one of'],
    ['players.3.stocks', [], 'expected an array of 2'],
    ['players.0.stocks.0.balance', -1, 'expected a whole number'],
    ['players.0.stocks.0.scriptedRate', 101, 'expected a whole number from 0 to 100'],
    ['players.0.stocks.0.statistics.spent', 0.5, 'expected a whole number from -9007'],
    ['players.0.ceiling', -1, 'expected a whole or half number from 0'],
    ['players.0.usedOffset', 0.25, 'expected a whole or half number up to 100000000'],
    ['players.0.madeOffset', 1e8 + 1, 'expected a whole or half number up to'],
    ['dice', [0, 0, 0, 0], 'expected at least one number that is not 0'],
    ['dice', [1, 2, 3], 'expected an array of 4'],
    ['dice.0', 2 ** 31, 'expected a whole number from -2147483648 to 2147483647'],
    ['food.ids', 'abcd', 'expected an array'],
    ['food.ids.1', null, 'expected a string or a finite number'],
    ['food.ids.1', 'hall', 'expected an id that no earlier row has'],
    ['food.owners', [0], 'expected an array of 4'],
    ['food.used', [0], 'expected an array of 4'],
    ['food.made', [0], 'expected an array of 4'],
    ['food.owners.0', 4, 'expected a saved player'],
    ['food.owners.0', '0', 'expected a whole number'],
    ['food.used.1', 0, 'expected some food used or made'],
    ['food.made.0', -1, 'expected a whole or half number'],
    ['alliances.others', [], 'expected an array of 3'],
    ['alliances.flags', [], 'expected an array of 3'],
    ['alliances.others.0', 1, 'expected a pair of different players'],
    ['alliances.flags.0', 0, 'expected a whole number from 1 to 15'],
    ['alliances.flags.0', 16, 'expected a whole number from 1 to 15'],
  ])('refuses %s of %j', (path, value, fault) => {
    expectRefusal(changed(path, value), `${path}: ${fault}`)
  })

  it('refuses a repeated stance, and what is no object', () => {
    expectRefusal(
      changed('alliances.players.1', 1),
      'alliances.others.1: expected a pair of different',
    )
    expectRefusal(JSON.stringify(fixture), 'the root')
  })
})
