import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { openFolder } from '../src/node'
import { failure, game, notes } from './files'
import { mapFiles, objectData, slk } from './writers'

describe('sources', () => {
  test('misc files merge key by key, in a fixed order', () => {
    const paths = ['UI/MiscData', 'Units/MiscData', 'Units/MiscGame', 'UI/MiscUI', 'war3mapMisc']
    const sources = paths.map((path, i) => ({ [`${path}.txt`]: `[Misc]\nAll=${i}\nOwn${i}=${i}` }))
    const misc = new GameData(sources.reverse()).misc()
    expect(paths.map((_, i) => misc.number(`Own${i}`))).toEqual([0, 1, 2, 3, 4])
    expect(misc.origins('All').map(({ value }) => value)).toEqual(['4', '3', '2', '1', '0'])
  })

  test('a later file replaces the whole of an earlier one at its path', () => {
    const data = new GameData([game, { 'units\\MISCGAME.txt': '[Misc]\nFoodCeiling=7' }])
    expect(data.economyRules()).toMatchObject({ foodCeiling: 7, upkeepThresholds: [50, 80] })
  })

  test('anything with read() is one', () => {
    const data = new GameData([game, { read: (path) => mapFiles[path] }])
    expect(data.catalog()).toEqual(new GameData([game, mapFiles]).catalog())
  })

  test("a race of one's own is found", () => {
    const data = new GameData([game, { 'Units/NagaUnitStrings.txt': '[pike]\nName=Eel' }])
    expect(data.catalog().units.pike.name).toBe('Eel')
  })

  test.each([
    [game, 'sources must be an array'],
    [['game'], 'sources[0] must be an object, got "game"'],
    [[game, new Uint8Array(4)], 'sources[1] must be files by path, or what openMap'],
    [[Promise.resolve(game)], 'sources[0] must be files by path'],
    [[{ 'war3map.wts': 7 }], 'war3map.wts, if not a string, must be a Uint8Array'],
  ])('a mistaken one is refused: %#', (sources, message) => {
    expect(() => new GameData(sources)).toThrow(message)
  })
})

describe('origins', () => {
  test('give the value in use, then what it overrode, replaced files included', () => {
    const mod = { 'Units/MiscGame.txt': '[Misc]\n\nfoodceiling=150' }
    expect(new GameData([game, mod, mapFiles]).misc().origins('FoodCeiling')).toEqual([
      { source: 2, file: 'war3mapMisc.txt', line: 2, key: 'FoodCeiling', value: '200', used: true },
      {
        source: 1,
        file: 'Units/MiscGame.txt',
        line: 3,
        key: 'foodceiling',
        value: '150',
        used: false,
      },
      {
        source: 0,
        file: 'Units/MiscGame.txt',
        line: 2,
        key: 'FoodCeiling',
        value: '120',
        used: false,
      },
    ])
  })

  test('show that a replaced file no longer counts', () => {
    const data = new GameData([game, { 'Units/MiscGame.txt': '' }])
    expect(data.misc().origins('FoodCeiling')).toMatchObject([{ value: '120', used: false }])
    expect(data.misc().origins('Absent')).toEqual([])
  })

  test('follow a custom unit to its base', () => {
    expect(new GameData([game, mapFiles]).unit('p000').origins('goldcost')).toMatchObject([
      { file: 'war3map.w3u', line: 0, key: 'p000.ugol', value: '150', used: true },
      { file: 'Units/unitbalance.slk', line: 13, key: 'goldcost', value: '90', used: false },
    ])
  })
})

describe('fields', () => {
  test('are read as any kind of value', () => {
    const data = new GameData([game, mapFiles])
    expect(data.unit('p000').text('name')).toBe('Стража')
    expect(data.unit('camp').boolean('Revive')).toBe(true)
    expect(data.research('edge').list('Name')).toEqual(['Keen Edge', 'Keener Edge', 'Keenest'])
    expect(data.misc('FontHeights').numbers('LeaderBoard')).toEqual([0.009])
    expect(data.skin().text('MasterFont')).toBe('Fonts\\Quill.ttf')
    expect(data.strings().origins('COLON_GOLD')).toMatchObject([{ line: 3 }])
  })

  test("get their names from the game's metadata, or else keep their codes", () => {
    const changes = [
      ['ubpy', 2],
      ['uxyz', 9],
    ]
    const unit = new GameData([
      game,
      {
        'Units/UnitMetaData.slk': slk(
          ['ID', 'field', 'index'],
          ['ubpx', 'Buttonpos', 0],
          ['ubpy', 'Buttonpos', 1],
        ),
        'Units/OrcUnitFunc.txt': '[pike]\nButtonpos=3,0',
        'war3map.w3u': objectData([['pike', 'pike', ...changes]]),
      },
    ]).unit('pike')
    expect([unit.numbers('Buttonpos'), unit.number('uxyz')]).toEqual([[3, 2], 9])
  })

  test("reject a value for checks of one's own", () => {
    const pike = new GameData([game]).unit('pike')
    expect(failure(() => pike.reject('goldcost', 'over 100')).message).toBe(
      'Units/unitbalance.slk:13: goldcost must be over 100, got "90"',
    )
    expect(failure(() => pike.reject('HP', 'positive')).message).toBe(
      'Units/unitbalance.slk:12: HP must be positive, but is not set',
    )
  })
})

describe('strings', () => {
  const skin = (text) => new GameData([game, mapFiles, { 'war3mapSkin.txt': text }])

  test("the info panel's win over the global ones, and a map's over both", () => {
    const panel = { 'UI/FrameDef/InfoPanelStrings.fdf': 'StringList { COLON_GOLD "Ore: %d", }' }
    const { string } = new GameData([game, panel])
    expect(['UPKEEP_LOW', 'colon_gold', 'NONE'].map(string)).toEqual([
      '|cffffff00Lean times',
      'Ore: %d',
      undefined,
    ])
    expect(skin('[FrameDef]\nCOLON_GOLD=TRIGSTR_7').string('COLON_GOLD')).toBe('Стража')
  })

  test('an unknown reference stays as written, with one diagnostic', () => {
    const data = new GameData([mapFiles])
    const texts = ['TRIGSTR_007', 'TRIGSTR_8', 'TRIGSTR_8', 'Say TRIGSTR_7']
    expect(texts.map(data.resolve)).toEqual(['Стража', ...texts.slice(1)])
    expect(notes(data)).toEqual(['0: TRIGSTR_8 is not defined'])
  })

  test('diagnostics stop growing', () => {
    const data = new GameData([])
    for (let id = 0; id < 11_000; id++) data.resolve(`TRIGSTR_${id}`)
    expect(data.diagnostics).toHaveLength(10_001)
    expect(data.diagnostics.at(-1).message).toBe(
      'there are more than 10000 diagnostics; the rest are left out',
    )
  })

  test.each([
    ['', 'Nofood', ['Sow fields.', 'Dig pits.', 'Raise tombs.', 'Tend wells.']],
    ['', 'Nogold', Array(4).fill('Sorry, no gold.')],
    ['Nofood=TRIGSTR_7', 'Nofood', Array(4).fill('Стража')],
    ['Nofood=TRIGSTR_7,Dig', 'Nofood', ['Стража', 'Dig', 'Стража', 'Стража']],
    ['Nofood="Sow, now","Dig, now"', 'Nofood', ['Sow, now', 'Dig, now', 'Sow, now', 'Sow, now']],
    ['', undefined, Array(4).fill(undefined)],
  ])('errors are by race: %s %s', (line, key, expected) => {
    const { errorText } = skin(`[Errors]\n${line}`)
    expect(['human', 'orc', 'undead', 'nightelf'].map((race) => errorText(key, race))).toEqual(
      expected,
    )
  })

  test('one reference may stand for every race, or for prose with a comma', () => {
    const { errorText } = new GameData([
      {
        'war3mapSkin.txt': '[Errors]\nNofood=TRIGSTR_1\nNogold=TRIGSTR_2',
        'war3map.wts': 'STRING 1\n{\nSow.,Dig.,Raise.,Tend.\n}\nSTRING 2\n{\nNo,none.\n}',
      },
    ])
    expect([errorText('Nofood', 'orc'), errorText('Nogold', 'orc')]).toEqual(['Dig.', 'No,none.'])
  })

  test('an unknown race is a mistake', () => {
    expect(() => skin('').errorText('Nofood', 'elf')).toThrow('race must be one of')
  })
})

test("the demo's files load with no diagnostics", () => {
  const folder = fileURLToPath(new URL('../../../apps/demo/data', import.meta.url))
  const data = new GameData([openFolder(folder)])
  data.economyRules()
  data.productionRules()
  data.textStyles()
  expect(Object.keys(data.catalog().units).length).toBeGreaterThan(5)
  expect(data.diagnostics).toEqual([])
})
