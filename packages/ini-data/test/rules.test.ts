import { frozenThrone } from '@rtskit/economy'
import { TextTags } from '@rtskit/texttag'
import { gold, lumber } from '@rtskit/texttag/presets'
import { decodeLabel, encodeLabel, LabelTable } from '@rtskit/texttag/wire'
import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { failure, game, notes } from './files'

const withMisc = (...lines) =>
  new GameData([{ 'war3mapMisc.txt': ['[Misc]', ...lines].join('\n') }])

describe('economyRules', () => {
  test('falls back to The Frozen Throne, key by key', () => {
    expect(new GameData([]).economyRules()).toEqual(frozenThrone)
    expect(new GameData([game]).economyRules()).toEqual({
      ...frozenThrone,
      foodCeiling: 120,
      upkeepThresholds: [40, 70],
      upkeepTax: { gold: [0, 0.25, 0.5], lumber: [0] },
      taxRounding: 'down',
    })
  })

  test.each([
    ['0', [0]],
    ['300,300,900', [300, 300, 900]],
    ['50,0,0', [50, 0, 0]],
    ['', []],
  ])('takes UpkeepUsage=%s', (value, thresholds) => {
    expect(withMisc(`UpkeepUsage=${value}`).economyRules().upkeepThresholds).toEqual(thresholds)
  })

  test('gives new data each time', () => {
    const data = new GameData([])
    data.economyRules().upkeepTax.gold.push(1)
    expect(data.economyRules().upkeepTax.gold).toEqual([0, 0.3, 0.6])
  })
})

test('productionRules reads every key', () => {
  const data = withMisc(
    ...['TrainRefundRate=.1', 'ResearchRefundRate=.2', 'ReviveRefundRate=.3'],
    ...['ConstructionRefundRate=.4', 'UpgradeRefundRate=.5'],
    ...['ReviveBaseFactor=1', 'ReviveLevelFactor=2', 'HeroMaxReviveCostGold=3'],
    ...['ReviveBaseLumberFactor=4', 'ReviveLumberLevelFactor=5', 'HeroMaxReviveCostLumber=6'],
    ...['ReviveMaxFactor=7', 'ReviveTimeFactor=8', 'ReviveMaxTimeFactor=9', 'HeroMaxReviveTime=10'],
  )
  expect(data.productionRules()).toEqual({
    queueSize: 7,
    refundRates: { train: 0.1, research: 0.2, revive: 0.3, construct: 0.4, upgrade: 0.5 },
    revival: {
      cost: { base: 1, perLevel: 2, max: 3 },
      costByResource: { lumber: { base: 4, perLevel: 5, max: 6 } },
      maxCostFactor: 7,
      timeFactor: 8,
      maxTimeFactor: 9,
      maxTime: 10_000,
    },
  })
})

describe('textStyles', () => {
  test('turns ARGB to RGBA, heights to pixels and seconds to ms', () => {
    expect(new GameData([game]).textStyles().gold).toEqual({
      color: [250, 210, 10, 200],
      font: '"Quill", sans-serif',
      fontSize: 16,
      lifetime: 1100,
      fadeStart: 500,
      velocity: { x: 0, y: 60 },
    })
  })

  test('falls back to the stock presets and font', () => {
    const styles = new GameData([]).textStyles()
    const font = '"FRIZQT__", sans-serif'
    expect({ ...gold, font }).toMatchObject(styles.gold)
    expect({ ...lumber, font }).toMatchObject(styles.lumber)
  })

  test.each([
    ['0', 1],
    ['0.3333', 333],
  ])('gives a lifetime of %s s that a pool and the wire accept', (seconds, lifetime) => {
    const styles = withMisc(`GoldTextLifetime=${seconds}`).textStyles()
    const label = { text: '+7', at: { x: 0, y: 0 }, style: styles.gold }
    const table = new LabelTable(styles)
    const tags = new TextTags()
    tags.spawn(decodeLabel(encodeLabel(label, table), table))
    expect([styles.gold.lifetime, tags.size]).toEqual([lifetime, 1])
  })

  test('keeps bounty apart from income', () => {
    const styles = withMisc('BountyTextLifetime=9').textStyles()
    const names = ['gold', 'bounty', 'goldBounty', 'lumberBounty']
    expect(names.map((name) => styles[name].lifetime)).toEqual([2000, 9000, 9000, 3000])
  })

  test("takes a map's font, whose name stays inside its quotes", () => {
    const skin = { 'war3mapSkin.txt': '[CustomSkin]\nMasterFont=Own\\a", serif.ttf' }
    expect(new GameData([game, skin]).textStyles().miss.font).toBe('"a, serif", sans-serif')
  })
})

describe('panelTheme', () => {
  const title = {
    font: '"Quill", sans-serif',
    titleFontSize: 0.013,
    titleColor: [255, 204, 0, 255],
    shadowColor: [0, 0, 0, 153],
  }

  test('follows includes and templates', () => {
    const data = new GameData([game])
    expect(data.panelTheme()).toEqual({
      ...title,
      textFontSize: 0.011,
      textColor: [255, 255, 255, 255],
    })
    expect(data.panelTheme('leaderboard')).toEqual({ ...title, textFontSize: 0.009 })
  })

  test('leaves out what no file sets', () => {
    expect(new GameData([]).panelTheme()).toStrictEqual({})
  })

  test.each([
    ['FontColor 255 204 0', 'FontColor must be 3 or 4 numbers from 0 to 1, got "255 204 0"'],
    ['FrameFont "A", 12', 'FrameFont must be a font and a number from 0.001 to 0.6, got "A 12"'],
  ])('refuses %s', (line, cause) => {
    const path = 'UI/FrameDef/UI/Templates.fdf'
    const data = new GameData([game, { [path]: `Frame "TEXT" "Heading" {\n${line},\n}` }])
    expect(failure(() => data.panelTheme()).message).toBe(`${path}:2: ${cause}`)
  })
})

test.each([
  ['GoldTextLifetime=2,5', 'textStyles', 'must be one number, such as 2.5, got "2,5"'],
  ['GoldTextLifetime=-1', 'textStyles', 'must be a number from 0'],
  ['GoldTextHeight=12', 'textStyles', 'must be a number from 0 to 0.512, got "12"'],
  ['GoldTextColor=255,220,0', 'textStyles', 'must be 4 numbers: alpha, red, green and blue'],
  ['GoldTextColor=255,256,0,0', 'textStyles', 'each a whole number from 0 to 255'],
  ['UpkeepGoldTax=0,30,60', 'economyRules', 'each a number from 0 to 1, got "0,30,60"'],
  ['UpkeepGoldTax=0,30%', 'economyRules', 'must be numbers with commas between them'],
  ['UpkeepUsage=50;80', 'economyRules', 'must be numbers with commas between them'],
  ['UpkeepUsage=80,50', 'economyRules', 'must be in ascending order'],
  ['FoodCeiling=', 'economyRules', 'must be a whole or half number from 0 to 2147483647, got ""'],
  ['FoodCeiling=1,000', 'economyRules', 'must be one number'],
  ['FoodCeiling: 200', 'economyRules', 'has no = before its value'],
  ['FoodCeiling 200', 'economyRules', 'has no = before its value'],
  ['TrainRefundRate=75', 'productionRules', 'must be a number from 0 to 1'],
])('%s is an error, never a default', (line, method, cause) => {
  const key = line.match(/\w+/)[0]
  const error = failure(() => withMisc('', line)[method]())
  expect(error).toMatchObject({ file: 'war3mapMisc.txt', line: 3, key })
  expect(error.message).toContain(`war3mapMisc.txt:3: ${key} `)
  expect(error.message).toContain(cause)
})

test('junk that changes no result is only a diagnostic', () => {
  const data = withMisc('stray', 'Unused=2,5', 'FoodCeiling=7')
  expect(data.economyRules().foodCeiling).toBe(7)
  expect(data.diagnostics).toEqual([
    { file: 'war3mapMisc.txt', line: 2, message: '"stray" is not key=value; ignored' },
  ])
})

test('a rule above any section is reported', () => {
  const data = new GameData([{ 'war3mapMisc.txt': 'FoodCeiling=7' }])
  expect(notes(data)).toEqual(['1: FoodCeiling is above any [section]; ignored'])
})
