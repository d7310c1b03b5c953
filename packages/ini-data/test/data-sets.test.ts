import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { openMap } from '../src/map'
import { openFolder } from '../src/node'
import { failure, game, notes } from './files'
import { scratchFolder } from './scratch'
import { archive, mapInfo, objectData, slk } from './writers'

const prices = (camp, fort) => slk(['id', 'goldcost'], ['camp', camp], ['fort', fort])
const melee = {
  'Units/UnitBalance.slk': prices(100, 350),
  'Units/MiscGame.txt': '[Misc]\nRelativeUpgradeCost=0',
  'Units/HumanUnitFunc.txt': '[camp]\nUpgrade=fort',
}
const both = {
  ...melee,
  'Custom_V1/Units/UnitBalance.slk': prices(120, 260),
  'Custom_V1/Units/MiscGame.txt': '[Misc]\nRelativeUpgradeCost=1',
}
const customMap = { 'war3map.w3i': mapInfo() }
/** The data set, a camp's price and its upgrade's. */
function summary(...sources) {
  const data = new GameData(sources)
  const { camp } = data.catalog().units
  return [data.dataSet, camp.cost.gold, camp.upgradesTo[0].cost.gold]
}

describe('the data set', () => {
  test.each([
    [{ version: 15 }, 'melee'],
    [{ version: 18 }, 'custom'],
    [{ version: 18, flags: 4 }, 'melee'],
    [{ dataSet: 0 }, 'custom'],
    [{ dataSet: -1, flags: 4 }, 'melee'],
    [{ dataSet: 1, flags: 4 }, 'custom'],
    [{ dataSet: 2 }, 'melee'],
    [{ version: 31, dataSet: 2 }, 'melee'],
    [{ version: 31, dataSet: 1, flags: 4 }, 'custom'],
  ])('of a map with %j is %s', (info, dataSet) => {
    expect(summary(both, { 'war3map.w3i': mapInfo(info) })).toEqual(
      dataSet === 'melee' ? ['melee', 100, 250] : ['custom', 120, 260],
    )
  })

  test('is melee with no map info', () => {
    expect(summary(both)).toEqual(['melee', 100, 250])
  })

  test('lies beneath the map, and origins show both sets', () => {
    const map = {
      ...customMap,
      'Units/UnitBalance.slk': prices(7, 9),
      'war3mapMisc.txt': '[Misc]\nRelativeUpgradeCost=0',
    }
    expect(summary(both, map)).toEqual(['custom', 7, 2])
    const origins = new GameData([both, map]).unit('camp').origins('goldcost')
    expect(origins.map(({ source, value }) => [source, value])).toEqual([
      [1, '7'],
      [0, '120'],
      [0, '100'],
    ])
  })

  test('is melee, with a diagnostic, if the game lacks the custom one', () => {
    expect(summary(melee, customMap)).toEqual(['melee', 100, 250])
    expect(notes(new GameData([melee, customMap]))).toEqual([
      expect.stringContaining('no Custom_V1 folder'),
    ])
  })

  test("prices a lone custom map's upgrades as the custom set does", () => {
    const { 'Units/MiscGame.txt': _, ...own } = melee
    expect(summary({ ...own, ...customMap })).toEqual(['custom', 100, 350])
  })

  test('is not guessed from damaged map info, if there are two to choose from', () => {
    const map = { 'war3map.w3i': mapInfo().subarray(0, 60) }
    expect(failure(() => new GameData([both, map])).message).toBe(
      'war3map.w3i: the map info is cut short',
    )
    expect(notes(new GameData([melee, map]))).toEqual([expect.stringContaining('cannot be read')])
  })
})

test("the items' file defines groups, and skin files give icons", () => {
  const data = new GameData([
    {
      ...melee,
      'Units/ItemFunc.txt': '[TWN1]\nDependencyOr=camp,fort\n[FORT]\nName=A toy fort',
      'Units/UnitSkin.txt': '[camp]\nArt=camp.blp',
    },
  ])
  expect(data.catalog()).toMatchObject({
    groups: { TWN1: { types: ['camp', 'fort'] } },
    units: { fort: { name: 'fort' } },
  })
  expect(data.unit('camp').text('Art')).toBe('camp.blp')
})

describe('a source with no game data', () => {
  const wrong = scratchFolder({ 'Game/Units/MiscGame.txt': '' })

  test.each([
    [[openFolder(wrong)], wrong],
    [[openFolder(wrong), customMap], wrong],
    [[{}], 'sources[0]'],
    [[{ 'MiscGame.txt': '' }, customMap], 'sources[0]'],
  ])('is an error if it is the base: %#', (sources, name) => {
    expect(failure(() => new GameData(sources)).message).toContain(
      `${name}: no game data was found`,
    )
  })

  test('gives a diagnostic if it is a mod', () => {
    expect(notes(new GameData([melee, openFolder(wrong)]))).toEqual([
      expect.stringContaining('no game data'),
    ])
  })

  test('is not one whose files are all replaced', () => {
    expect(notes(new GameData([melee, melee]))).toEqual([])
  })
})

describe('encodings', () => {
  const named = (id, ...bytes) =>
    Buffer.concat([Buffer.from(`[${id}]\nName=`), Buffer.of(...bytes)])
  const folder = scratchFolder({ 'Units/OrcUnitStrings.txt': named('camp', 0xc4, 0xee, 0xec) })

  test('each source has its own', () => {
    const map = archive({ ...customMap, 'Units/UndeadUnitStrings.txt': named('fort', 0xbc, 0xba) })
    const { units } = new GameData([
      game,
      openFolder(folder, { encoding: 'windows-1251' }),
      openMap(map, { encoding: 'euc-kr' }),
      { encoding: 'gbk', 'Units/NeutralUnitStrings.txt': named('pike', 0xc3, 0xac) },
    ]).catalog()
    expect([units.camp.name, units.fort.name, units.pike.name]).toEqual(['Дом', '성', '矛'])
  })

  test('an unknown name gets a list of those that work', () => {
    expect(() => new GameData([game], { encoding: 'cp949' })).toThrow(
      /"cp949" is not known.*euc-kr/,
    )
    expect(() => new GameData([openFolder(folder, { encoding: 'cp949' })])).toThrow(
      'sources[0].encoding "cp949"',
    )
  })
})

test('later calls do not use up the budget', () => {
  const data = new GameData([
    { ...melee, 'war3map.w3u': objectData([['camp', 'c000', ['unam', 'a'.repeat(5e6)]]]) },
  ])
  for (let call = 0; call < 20; call++) {
    expect(data.catalog().units.c000.name).toHaveLength(5e6)
    expect(data.unit('c000').list('Name')).toHaveLength(1)
  }
})
