import { describe, expect, it } from 'vitest'
import { Economy, frozenThrone } from '../src'
import { most, setUp, throughJson } from './setup'

const whole = 'must be a whole number from 0, got'
const halves = 'must be a whole or half number from 0'
const player = 'must be a player from 0 to 3, got'
const award = (bounty, rest) => (economy) =>
  economy.awardBounty({ killer: 0, victim: 1, bounty, ...rest })

function expectRefusal(call, message) {
  const { economy, changes } = setUp()
  economy.setBalance(0, 'gold', 100)
  economy.setGivesBounty(1, true)
  economy.food.set('unit', { owner: 0, used: 2 })
  const before = economy.snapshot()
  changes.length = 0
  expect(() => call(economy)).toThrow(message)
  expect([economy.snapshot(), changes]).toEqual([before, []])
}

describe('a bad argument is named and changes nothing', () => {
  it.each([Number.NaN, -1, 1.5, Infinity, most + 1, '5', null])('the amount %s', (amount) => {
    const message = `gold ${whole} ${amount === '5' ? '"5"' : amount}`
    for (const method of ['creditIncome', 'grant', 'setBalance', 'setGathered']) {
      expectRefusal((economy) => economy[method](0, 'gold', amount), message)
    }
    for (const method of ['shortage', 'charge', 'refund']) {
      expectRefusal((economy) => economy[method](0, { lumber: 1, gold: amount }), message)
    }
    expectRefusal((economy) => economy.tribute(0, 1, 'gold', amount), message)
  })

  it.each([4, -1, 0.5, Number.NaN, '0', 'length', undefined])('the player %s', (bad) => {
    expectRefusal((economy) => economy.creditIncome(bad, 'gold', 1), `player ${player}`)
    expectRefusal((economy) => economy.food.set('unit', { owner: bad }), `owner ${player}`)
  })

  it.each([
    ['resource must be one of "gold", "lumber", got "glod"', (e) => e.grant(0, 'glod', 1)],
    ['got "toString"', (e) => e.charge(0, { gold: 1, toString: 1 })],
    ['cost must be an object', (e) => e.charge(0, 5)],
    [`from ${player} 9`, (e) => e.tribute(9, 0, 'gold', 1)],
    [`to ${player} 9`, (e) => e.tribute(0, 9, 'gold', 1)],
    [`viewer ${player} 9`, (e) => e.canSee(9, 0)],
    [`owner ${player} 9`, (e) => e.canSee(0, 9)],
    [`player ${player} 9`, (e) => e.alliances.get(9, 0)],
    [`other ${player} 9`, (e) => e.alliances.set(0, 9, {})],
    ['flags must be an object', (e) => e.alliances.set(0, 1, true)],
    ['a key of flags must be one of', (e) => e.alliances.set(0, 1, { allied: true, ally: true })],
    ['allied must be true or false', (e) => e.alliances.set(0, 1, { allied: 1 })],
    ['gives must be true or false', (e) => e.setGivesBounty(0, 1)],
    ['rate must be a whole number from 0 to 100, got 101', (e) => e.setUpkeepRate(0, 'gold', 101)],
    ['got 0.7', (e) => e.setUpkeepRate(0, 'gold', 0.7)],
    ['id must be a string or a finite number', (e) => e.food.set(Number.NaN, { owner: 0 })],
    ['id must be a string or a finite number', (e) => e.food.clear({})],
    ['entry must be an object', (e) => e.food.set('unit')],
    [`used ${halves} to 100000000, got 0.25`, (e) => e.food.set('unit', { owner: 0, used: 0.25 })],
    [`made ${halves}`, (e) => e.food.set('unit', { owner: 0, made: 1e8 + 1 })],
    [`used ${halves}`, (e) => e.food.setUsed(0, -1)],
    [`made ${halves}`, (e) => e.food.setMade(0, '1')],
    [`amount ${halves}`, (e) => e.food.shortage(0, -1)],
    [`ceiling ${halves}`, (e) => e.food.setCeiling(0, -1)],
    ['limited must be true or false', (e) => e.food.setLimited(0)],
    ['Did you mean "used"', (e) => e.food.set('unit', { owner: 0, Used: 1 })],
    ['Did you mean "illusion"', award({ gold: 5 }, { illusions: true })],
    ['kill must be an object', (e) => e.awardBounty()],
    [`killer ${player} 9`, award({}, { killer: 9 })],
    [`victim ${player} 9`, award({}, { victim: 9 })],
    ['illusion must be true or false', award({}, { illusion: 1 })],
    ['bounty must be an object', award()],
    ['gold must be an object', award({ gold: null })],
    ['gold must be a whole number from 0, got -5', award({ gold: -5 })],
    ['a key of bounty dice must be one of "plus", "dice", "sides"', award({ gold: { base: 5 } })],
    [`plus ${whole} -1`, award({ gold: { plus: 5 }, lumber: { plus: -1 } })],
    [`sides ${whole} 1.5`, award({ gold: { sides: 1.5 } })],
    ['dice must be a whole number from 0 to 10000', award({ gold: { dice: 10_001 } })],
    ['dice must be a whole number from 0 to 10000', award({ gold: { dice: -1 } })],
    ['the highest bounty must be', award({ gold: { plus: most - 3, dice: 2, sides: 2 } })],
  ])('%s', (message, call) => expectRefusal(call, message))
})

describe('options and rules', () => {
  it.each([
    [{ players: -1 }, 'players must be a whole number from 0 to 1000000, got -1'],
    [{ players: 1_000_001 }, 'got 1000001'],
    [{ players: 1.5 }, 'got 1.5'],
    [{ seed: 0.5 }, 'seed must be a whole number from -9007199254740991 to'],
    [{ isConnected: true }, 'isConnected must be a function'],
    [{ is_connected: () => false }, 'Did you mean "isConnected"'],
    [{ Seed: 7 }, 'Did you mean "seed"'],
    [{ rules: null }, 'rules must be an object'],
  ])('refuses the option %o', (options, message) => {
    expect(() => setUp(options)).toThrow(message)
  })

  it.each([
    [{ food_ceiling: 5 }, 'a key of rules must be one of'],
    [{ foodCap: 5 }, 'a key of rules must be one of'],
    [{ resources: 'gold' }, 'rules.resources must be an array of at most 256'],
    [{ resources: [] }, 'rules.resources must be an array with at least one name'],
    [{ resources: ['gold', 7] }, 'rules.resources[1] must be a string'],
    [
      { resources: ['gold', 'gold'] },
      'rules.resources[1] must be different from the names before it',
    ],
    [{ resourceCap: Infinity }, `rules.resourceCap ${whole}`],
    [{ foodCeiling: -1 }, `rules.foodCeiling ${halves}`],
    [{ upkeepThresholds: [80, 50] }, 'rules.upkeepThresholds[1] must be at least 80'],
    [{ upkeepThresholds: ['5'] }, `rules.upkeepThresholds[0] ${halves}`],
    [{ upkeepThresholds: Array(257).fill(1) }, 'got an array of 257'],
    [{ upkeepTax: [] }, 'rules.upkeepTax must be an object'],
    [{ upkeepTax: { oil: [] } }, 'a key of rules.upkeepTax must be one of'],
    ...[30, -0.1, Number.NaN, '0'].map((tax) => [
      { upkeepTax: { gold: [0, tax] } },
      'rules.upkeepTax.gold[1] must be a number from 0 to 1',
    ]),
  ])('refuses the rule %o', (rules, message) => {
    expect(() => setUp({ rules: { ...frozenThrone, ...rules } })).toThrow(message)
  })

  it('refuses no options', () => {
    expect(() => new Economy()).toThrow('options must be an object')
  })

  it('accepts each limit itself', () => {
    const rules = {
      resources: ['gold'],
      upkeepThresholds: Array(256).fill(1),
      upkeepTax: { gold: [1] },
    }
    const { economy, food } = setUp({ players: 4096, rules })
    food.set('swarm', { owner: 4095, used: 1e8 })
    expect(economy.upkeep(4095)).toEqual({ tier: 256, rates: { gold: 0 } })
    economy.setGivesBounty(1, true)
    expect(award({ gold: { dice: 10_000, sides: 1 } })(economy)).toEqual({ gold: 10_000 })
    expect(setUp({ players: 1 }).economy.players).toBe(1)
  })

  it('copies the rules and fills in their defaults', () => {
    const resources = ['ore']
    const { economy } = setUp({ rules: { resources } })
    resources.push('gas')
    expect(economy.rules).toEqual({
      resources: ['ore'],
      resourceCap: most,
      foodCeiling: 0,
      upkeepThresholds: [],
      upkeepTax: { ore: [] },
      taxRounding: 'carry',
      storage: {},
      ratePeriod: 1000,
      renamed: {},
    })
  })

  it('treats any name as an ordinary resource', () => {
    const { economy } = setUp({ rules: { resources: ['constructor', '__proto__', '1'] } })
    economy.grant(0, '__proto__', 9)
    expect(economy.charge(0, JSON.parse('{"__proto__":2}'))).toBe(true)
    economy.restore(throughJson(economy.snapshot()))
    expect(JSON.stringify(economy.view(0).balances)).toBe('{"1":0,"constructor":0,"__proto__":7}')
  })

  it('finds each of many resources', () => {
    const resources = Array.from({ length: 256 }, (_, i) => `ore ${i}`)
    const { economy } = setUp({ rules: { resources } })
    for (const [i, name] of resources.entries()) economy.grant(0, name, i)
    expect(Object.values(economy.view(0).balances)).toEqual([...resources.keys()])
  })

  it('stores -0 as 0, as a save would', () => {
    const { economy, food } = setUp()
    economy.grant(0, 'gold', 1)
    economy.setBalance(0, 'gold', -0)
    economy.setGathered(0, 'gold', -0)
    food.set(-0, { owner: -0, used: -0, made: 1 })
    food.setCeiling(0, -0)
    economy.setUpkeepRate(0, 'gold', -0)
    expect(economy.grant(0, 'gold', -0)).toBe(0)
    expect(economy.snapshot()).toEqual(throughJson(economy.snapshot()))
  })
})

it('names a resource that was left out', () => {
  expect(() => setUp().economy.balance(0)).toThrow('one of "gold", "lumber", got undefined')
})
