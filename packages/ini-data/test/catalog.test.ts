import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { failure, game } from './files'
import { mapFiles, objectData, slk } from './writers'

/** The catalog, once `Production` has accepted it, and the diagnostics' messages. */
function load(...sources) {
  const data = new GameData(sources)
  const catalog = data.catalog()
  const treasury = new Economy({ players: 1, rules: data.economyRules() })
  const production = new Production({ treasury, catalog, rules: data.productionRules() })
  return { ...catalog, treasury, production, notes: data.diagnostics.map(({ message }) => message) }
}
const profile = (text) => ({ 'Units/OrcUnitFunc.txt': text })
const w3u = (...objects) => ({ 'war3map.w3u': objectData(objects) })
const w3q = (...objects) => ({ 'war3map.w3q': objectData(objects, { format: 'w3q' }) })

describe("a game's files", () => {
  const { units, research, groups, notes } = load(game)

  test('give each unit its price, food, bounty and offers', () => {
    expect(units.pike).toEqual({
      name: 'Pikeman',
      cost: { gold: 90, lumber: 10 },
      time: 12_000,
      foodUsed: 2,
      foodMade: 0,
      bounty: { gold: { plus: 5, dice: 2, sides: 4 } },
      hero: false,
      revives: false,
      trains: [],
      builds: ['camp'],
      researches: [],
      upgradesTo: [],
      requires: [],
    })
    expect(units.camp).toMatchObject({
      foodMade: 8,
      trains: ['pike', 'Lord'],
      researches: ['edge'],
      revives: true,
    })
    expect(notes).toEqual([])
  })

  test('price an upgrade at the difference', () => {
    expect(units.camp.upgradesTo).toEqual([
      { type: 'fort', cost: { gold: 200, lumber: 150 }, time: 80_500 },
    ])
  })

  test('give heroes their group and tiers', () => {
    expect(units.Lord).toMatchObject({
      name: 'Lord, of Ash',
      hero: true,
      requiresByCount: [['fort']],
    })
    expect(groups).toEqual({ HERO: { types: ['Lord'] } })
  })

  test('give each level of a research its own name, price and requirements', () => {
    expect(research.edge.levels).toEqual([
      { name: 'Keen Edge', cost: { gold: 80, lumber: 20 }, time: 30_000, requires: [] },
      { name: 'Keener Edge', cost: { gold: 120, lumber: 50 }, time: 45_000, requires: ['fort'] },
    ])
  })

  test('make a game that runs', () => {
    const { treasury, production } = load(game)
    treasury.grant(0, 'gold', 100)
    treasury.grant(0, 'lumber', 10)
    production.add('home', { owner: 0, type: 'camp' })
    production.enqueue('home', 'pike')
    production.advance(12_000)
    expect([production.count(0, 'pike'), treasury.balance(0, 'gold')]).toEqual([1, 10])
  })
})

describe("a map's objects", () => {
  test('inherit from their base, with names resolved', () => {
    const { units, research, notes } = load(game, mapFiles)
    expect(units.p000).toEqual({ ...units.pike, name: 'Стража', cost: { gold: 150, lumber: 10 } })
    expect(research.edge.levels.map(({ name, cost }) => [name, cost.gold])).toEqual([
      ['Keen Edge', 80],
      ['Keener Edge', 120],
      ['Keenest', 160],
    ])
    expect(notes).toEqual([])
  })

  test('start from the base as the game has it', () => {
    const { units } = load(game, w3u(['pike', 'pike', ['ufoo', 3]], ['pike', 'p000', ['ufma', 1]]))
    expect([units.pike.foodUsed, units.p000.foodUsed, units.p000.foodMade]).toEqual([3, 2, 1])
  })

  test('take the skin file last', () => {
    const skin = {
      'war3mapSkin.w3u': objectData([['pike', 'p000', ['unam', 'Warden']]], { version: 3 }),
    }
    expect(load(game, mapFiles, skin).units.p000).toMatchObject({
      name: 'Warden',
      cost: { gold: 150 },
    })
  })

  test("set one level's requirements, or clear a list", () => {
    const { research, units } = load(
      game,
      w3q(['edge', 'edge', ['greq', 'pike', 2], ['grqc', '3', 2]]),
      w3u(['camp', 'camp', ['utra', ''], ['ures', '_']]),
    )
    expect(research.edge.levels.map(({ requires }) => requires)).toEqual([
      [],
      [{ type: 'pike', count: 3 }],
    ])
    expect([units.camp.trains, units.camp.researches]).toEqual([[], []])
  })

  test('never become free when their base is missing', () => {
    const price = [
      ['ugol', 5],
      ['ulum', 0],
      ['ubld', 2],
    ]
    const { units, research, notes } = load(
      w3u(['pike', 'p000', ['ugol', 5]], ['camp', 'c000', ...price, ['utra', 'p000,c000']]),
      w3q(['edge', 'e000', ['glvl', 1]]),
    )
    expect([Object.keys(units), units.c000.trains, research]).toEqual([['c000'], ['c000'], {}])
    expect(notes).toEqual([
      'p000 is based on pike, which is not defined; its price is unknown, so it is left out',
      'c000 is based on camp, which is not defined; it has only what the map sets',
      'e000 is based on edge, which is not defined; its price is unknown, so it is left out',
      'c000.utra names "p000", which is not in the catalog; dropped',
    ])
  })
})

describe('repairs', () => {
  test('unknown offers and group members are dropped', () => {
    const { units, groups, notes } = load(
      game,
      profile('[fort]\nTrains=gone,pike,pike\nDependencyOr=camp,lost'),
    )
    expect([units.fort.trains, groups.fort.types]).toEqual([['pike'], ['fort', 'camp']])
    expect(notes).toEqual([
      'DependencyOr names "lost", which is not in the catalog; dropped',
      'Trains names "gone", which is not in the catalog; dropped',
    ])
  })

  test('an unknown requirement is never met', () => {
    const { production, groups, notes } = load(game, profile('[pike]\nRequires=gone'))
    production.add('home', { owner: 0, type: 'camp' })
    expect([groups.gone, production.check('home', 'pike').reason]).toEqual([
      { types: [] },
      'requirements',
    ])
    expect(notes).toEqual(['Requires names "gone", which is not in the catalog; it is never met'])
  })

  test('the built-in groups are used, unless a map redefines them', () => {
    const sources = [
      game,
      w3u(['camp', 'halt'], ['fort', 'ostr']),
      profile('[pike]\nRequires=TALT,TWN2'),
    ]
    const { groups, notes } = load(...sources, { 'war3mapMisc.txt': '[TWN2]\nDependencyOr=fort' })
    expect([groups.TALT.types, groups.TWN2.types]).toEqual([['halt'], ['fort']])
    expect(notes).toEqual([
      'Requires names "TALT", which is not defined; the built-in group is used',
    ])
  })

  test('an upgrade to a cheaper building costs nothing', () => {
    const { units, notes } = load(game, w3u(['fort', 'fort', ['ugol', 1]]))
    expect(units.camp.upgradesTo[0].cost).toEqual({ gold: 0, lumber: 150 })
    expect(notes).toEqual(['fort costs less gold than camp; that upgrade takes none'])
  })

  test('dice with no sides roll 0', () => {
    const { units, notes } = load(game, w3u(['pike', 'pike', ['ubsi', 0], ['ulba', 3]]))
    const none = { dice: 0, sides: 0 }
    expect(units.pike.bounty).toEqual({ gold: { plus: 5, ...none }, lumber: { plus: 3, ...none } })
    expect(notes).toEqual(['pike has dice with no sides; they roll 0'])
  })

  test('a research with no levels is dropped, and so is its offer', () => {
    const { units, research, notes } = load(game, w3q(['edge', 'edge', ['glvl', 0]]))
    expect([research, units.camp.researches]).toEqual([{}, []])
    expect(notes[0]).toBe('research edge has no levels; it is left out')
  })

  test('a falling price stops at 0', () => {
    const { research, notes } = load(game, w3q(['edge', 'edge', ['gglm', -100]]))
    expect(research.edge.levels.map(({ cost }) => cost.gold)).toEqual([80, 0])
    expect(notes).toEqual(['edge falls below 0 gold; 0 is used'])
  })
})

test.each([
  [
    { 'Units/UnitBalance.slk': slk(['id', 'goldcost'], ['pike', '1,200']) },
    /^Units\/UnitBalance.slk:5: goldcost must be one number/,
  ],
  [w3u(['pike', 'p000', ['ugol', -5]]), /^war3map.w3u: p000.ugol must be a whole number from 0/],
  [w3u(['pike', 'p000', ['ufma', 999_999_999]]), /p000.ufma must be .* from 0 to 100000000/],
  [
    w3q(['edge', 'edge', ['glvl', 6], ['gtim', 999_999_999]]),
    /edge.gtim must be small enough that no level takes more than 2147483647 s/,
  ],
  [
    { 'Units/UnitBalance.slk': slk(['id', 'goldcost'], ['pike', 135]).replace(/5\nE\n$/, '') },
    /^Units.UnitBalance.slk: there is no E record/,
  ],
  [
    { 'Units/UpgradeData.slk': slk(['id', 'goldbase'], ['edge']).replace(/E\n$/, '') },
    /^Units.UpgradeData.slk: there is no E record/,
  ],
  [profile('[fort]\nRevive=yes'), /OrcUnitFunc.txt:2: Revive must be 1 or 0, got "yes"/],
  [profile(`[fort]\nTrains=${'pike,'.repeat(1001)}`), /Trains must be at most 1000 ids/],
  [w3q(['edge', 'edge', ['glvl', 2e9]]), /edge.glvl must be a whole number from 0 to 10000/],
  [w3q(['edge', 'edge', ['gnam', 'Far', 2e9]]), /edge.gnam is for a level above 10000/],
  [
    w3q(...Array.from({ length: 21 }, (_, i) => ['edge', `e${100 + i}`, ['glvl', 10_000]])),
    /have at most 200000 levels/,
  ],
])('a value that cannot be used is an error: %#', (source, message) => {
  expect(failure(() => load(game, source)).message).toMatch(message)
})

test('names such as __proto__ are only data', () => {
  const data = new GameData([
    {
      'Units/UnitBalance.slk': slk(
        ['id', '__proto__', 'goldcost'],
        ['__proto__', 1],
        ['constructor', 2],
      ),
      ...profile('[__proto__]\nName=Odd\nTrains=constructor,valueOf\nRequires=toString'),
    },
  ])
  const { units, groups } = data.catalog()
  expect(Object.entries(units)).toMatchObject([
    ['__proto__', { name: 'Odd', trains: ['constructor'] }],
    ['constructor', { name: 'constructor' }],
  ])
  expect(Object.entries(groups)).toEqual([['toString', { types: [] }]])
  expect(Object.getPrototypeOf(units)).toBe(Object.prototype)
  expect(data.unit('constructor').number('__proto__')).toBe(2)
  expect([data.unit('valueOf'), data.string('constructor')]).toEqual([undefined, undefined])
})

test.each(['goldcost', 'lumbercost', 'bldtm', 'fused', 'fmade', 'bountyplus'])(
  'a broken formula in %s is an error, unless a later file replaces it',
  (key) => {
    const table = {
      'Units/UnitBalance.slk': slk(['id', key, 'DPS', 'goldcost'], ['pike', '#REF!', '#VALUE!', 1]),
    }
    expect(() => new GameData([table]).catalog()).toThrow(
      `Units/UnitBalance.slk:7: ${key} must be a value, not a broken formula, got "#REF!"`,
    )
    expect(new GameData([table, profile(`[pike]\n${key}=2`)]).catalog().units).toHaveProperty(
      'pike',
    )
  },
)

test.each(['UnitBalance', 'UpgradeData'])('%s.slk must have a column that is read', (name) => {
  const data = new GameData([{ [`Units/${name}.slk`]: slk(['id', 'price'], ['pike', 90]) }])
  expect(() => data.catalog()).toThrow(`${name}.slk: the first row has none of the columns`)
})
