import { describe, expect, it } from 'vitest'
import { frozenThrone } from '../src'
import { resourceBar, resourceBarKeys } from '../src/hud'
import { isDeeplyFrozen, setUp, throughJson } from './setup'

const white = [255, 255, 255, 255]
const red = [255, 0, 0, 255]
const blue = [0, 0, 255, 255]
const lumberTax = { upkeepTax: { gold: [0, 0.3, 0.6], lumber: [0, 0.1] } }

function barOf({ rules: changes, strings = {}, used = 0, made = 0 }) {
  const rules = { ...frozenThrone, ...changes }
  const { economy, food } = setUp({ rules })
  food.set('all', { owner: 0, used, made })
  return resourceBar(economy.view(0), rules, (key) => strings[key])
}

const legendOf = (options) => barOf(options).upkeep.tooltip.body.split('\n').slice(1)

describe('the bar', () => {
  it.each([
    [['food'], 'Supply'],
    [['Food', 'supply'], 'Population'],
  ])('with the resources %o, calls the food that units use %s', (resources, word) => {
    const bar = barOf({ rules: { resources, upkeepTax: {} }, used: 3, made: 5 })
    expect(bar.resources[resources[0]].tooltip.heading).toBe('Food: 0')
    expect(bar.food.tooltip.heading).toBe(`${word}: 3/5`)
    expect(bar.food.tooltip.body + bar.upkeep.tooltip.body).not.toMatch(/food/i)
  })

  it("gives a resource keys of its own, even if its name is one of the bar's", () => {
    const rules = { resources: ['food', 'supply', 'upkeep'] }
    const bar = resourceBar(setUp({ rules }).economy.view(0), rules, (key) => key)
    const keys = [...Object.values(bar.resources), bar.food, bar.upkeep].flatMap(({ tooltip }) =>
      [tooltip.heading, tooltip.body].map((text) => text.match(/^[A-Z_]+?(?=RESOURCE_U|\s|$)/)[0]),
    )
    expect(new Set(keys).size).toBe(10)
    expect(keys[0]).toBe('COLON_FOOD_RESOURCE')
    expect(resourceBarKeys(rules)).toEqual(expect.arrayContaining(keys))
  })

  it('is frozen all the way down', () => {
    const strings = { UPKEEP_NONE: '|cff0000ffFree|r', COLON_GOLD: '|cffff0000Gold|r' }
    expect([barOf({}), barOf({ strings })].every(isDeeplyFrozen)).toBe(true)
  })

  it('shows a new tier whose rates are the same', () => {
    const { economy, food } = setUp({ rules: { resources: ['ore'], upkeepThresholds: [5] } })
    const labels = [5, 6].map((used) => {
      food.setUsed(0, used)
      return resourceBar(economy.view(0), economy.rules).upkeep.text
    })
    expect(labels).toEqual(['No Upkeep', 'Low Upkeep'])
  })

  it('has no empty runs', () => {
    const strings = { RESOURCE_UBERTIP_UPKEEP: '', RESOURCE_UBERTIP_UPKEEP_INFO: '%s' }
    const { bodyRuns } = barOf({ rules: { upkeepThresholds: [] }, strings }).upkeep.tooltip
    expect(bodyRuns.map(({ text }) => text)).toEqual(['No Upkeep'])
  })

  it('follows the view, from data that crossed a network', () => {
    const { economy, food } = setUp()
    const rules = throughJson(economy.rules)
    const headings = () => {
      const bar = resourceBar(throughJson(economy.view(0)), rules)
      return [...Object.values(bar.resources), bar.food, bar.upkeep].map(
        ({ tooltip }) => tooltip.heading,
      )
    }
    expect(headings()).toEqual([
      'Gold: 0',
      'Lumber: 0',
      'Food: 0',
      'Upkeep: No Upkeep\nGold Income Rate: 100%',
    ])
    economy.grant(0, 'gold', 257)
    food.set('all', { owner: 0, used: 51, made: 60 })
    expect(headings()).toEqual([
      'Gold: 257',
      'Lumber: 0',
      'Food: 51/60',
      'Upkeep: Low Upkeep\nGold Income Rate: 70%',
    ])
    economy.setUpkeepRate(0, 'lumber', 5)
    expect(headings()[3]).toBe('Upkeep: Low Upkeep\nGold Income Rate: 70%\nLumber Income Rate: 5%')
  })

  it('explains each value in English by default', () => {
    const { resources, food, upkeep } = barOf({})
    const body = 'The gold that you have to spend.'
    expect(resources.gold).toEqual({
      text: '0',
      color: white,
      tooltip: {
        heading: 'Gold: 0',
        body,
        headingRuns: [{ text: 'Gold: 0' }],
        bodyRuns: [{ text: body }],
      },
    })
    expect(food.tooltip.body).toMatch(/^The food that/)
    expect(upkeep.tooltip.body).toMatch(/^The more food/)
  })

  it.each([
    [12, 12, '12/12', white],
    [12.5, 12, '12.5/12', red],
    [101, 150, '101/100', red],
    [0, 0, '0', white],
    [5, 0, '5', red],
  ])('shows %d food of %d as %s', (used, made, text, color) => {
    expect(barOf({ used, made }).food).toMatchObject({ text, color })
  })

  it.each([
    [10, 'No Upkeep', [0, 255, 0, 255]],
    [20, 'Low Upkeep', [255, 255, 0, 255]],
    [30, 'High Upkeep', red],
    [40, 'High Upkeep', red],
  ])('labels %d food as %s', (used, text, color) => {
    const { upkeep } = barOf({ used, rules: { upkeepThresholds: [10, 20, 30] } })
    expect(upkeep).toMatchObject({ text, color })
    expect(upkeep.tooltip.headingRuns[1]).toEqual({ text, color })
  })

  it("takes translations, and ends a label's colour with the label", () => {
    const strings = {
      COLON_GOLD: '금화:',
      RESOURCE_UBERTIP_GOLD: '첫 줄|n둘째 줄',
      COLON_FOOD: '보급:',
      RESOURCE_UBERTIP_SUPPLY: '',
      COLON_UPKEEP: '세금:',
      COLON_GOLD_INCOME_RATE: '금화 몫:',
      UPKEEP_LOW: '|Cff0000ff가벼움',
    }
    const { resources, food, upkeep } = barOf({ strings, used: 60 })
    expect(resources.gold.tooltip).toMatchObject({ heading: '금화: 0', body: '첫 줄\n둘째 줄' })
    expect(food.tooltip).toMatchObject({ heading: '보급: 60', body: '' })
    expect(upkeep).toMatchObject({ text: '가벼움', color: blue })
    expect(upkeep.tooltip.headingRuns).toEqual([
      { text: '세금: ' },
      { text: '가벼움', color: blue },
      { text: '\n금화 몫: 70%' },
    ])
  })

  it('notices changed strings and rules, and reuses items otherwise', () => {
    const view = setUp().economy.view(0)
    const rules = { ...frozenThrone }
    const table = {}
    const bar = () => resourceBar(view, rules, (key) => table[key])
    expect(bar().upkeep).toBe(bar().upkeep)
    expect(bar().food).toBe(bar().food)
    table.COLON_FOOD = 'Mat:'
    expect(bar().food.tooltip.heading).toBe('Mat: 0')
    rules.foodCeiling = 90
    expect(bar().upkeep.tooltip.body).toContain('81-90')
  })

  it('lists the keys that it asks for', () => {
    const own = (name) => [`COLON_${name}`, `RESOURCE_UBERTIP_${name}`, `COLON_${name}_INCOME_RATE`]
    const tips = ['SUPPLY', 'UPKEEP', 'UPKEEP_INFO', 'UPKEEP_INFO_WOOD'].map(
      (name) => `RESOURCE_UBERTIP_${name}`,
    )
    const labels = ['UPKEEP_NONE', 'UPKEEP_LOW', 'UPKEEP_HIGH']
    const rules = { resources: ['ore', 'food'] }
    const asked = []
    resourceBar(setUp({ rules }).economy.view(0), rules, (key) => void asked.push(key))
    expect(asked).toEqual(resourceBarKeys(rules))
    expect(asked.sort()).toEqual(
      [
        ...own('ORE'),
        ...own('FOOD'),
        'COLON_FOOD_RESOURCE',
        'COLON_UPKEEP',
        ...tips,
        ...labels,
      ].sort(),
    )
  })

  it('names what is wrong with its arguments', () => {
    const view = setUp().economy.view(0)
    const damaged = (part) => () => resourceBar({ ...view, ...part }, frozenThrone)
    expect(() => resourceBar(undefined, frozenThrone)).toThrow('view must be an object')
    expect(() => resourceBar(view)).toThrow('rules must be an object')
    expect(() => resourceBar(view, frozenThrone, {})).toThrow('strings must be a function')
    expect(() => resourceBar(view, frozenThrone, () => 5)).toThrow(
      "strings('COLON_GOLD') must be a string",
    )
    for (const part of ['balances', 'food', 'upkeep', 'flows', 'capacities'])
      expect(damaged({ [part]: 1 })).toThrow(`view.${part} must be an object`)
    expect(damaged({ balances: { gold: 1 } })).toThrow(
      'view.balances.lumber must be a whole number',
    )
    expect(damaged({ food: { cap: 1 } })).toThrow('view.food.used must be')
    expect(damaged({ food: { used: 1 } })).toThrow('view.food.cap must be')
    expect(damaged({ upkeep: {} })).toThrow('view.upkeep.tier must be')
    expect(damaged({ upkeep: { tier: 0 } })).toThrow('view.upkeep.rates must be')
    expect(damaged({ upkeep: { tier: 0, rates: {} } })).toThrow('view.upkeep.rates.gold must be')
  })
})

describe('the upkeep legend', () => {
  const plainRow = { RESOURCE_UBERTIP_UPKEEP_INFO: '|N보급 %d-%d %s|R[%d%%]' }
  const lumberRow = { RESOURCE_UBERTIP_UPKEEP_INFO_WOOD: '|n%s: %d to %d, %d%%/%d%%' }

  it('falls back to English rows', () => {
    expect(legendOf({})).toEqual([
      '0-50 Food: No Upkeep (100% income)',
      '51-80 Food: Low Upkeep (70% income)',
      '81-100 Food: High Upkeep (40% income)',
    ])
  })

  it.each([
    [{ foodCeiling: 0 }, ['0-50', '51-80', '81+']],
    [{ foodCeiling: 60 }, ['0-50', '51-60']],
    [{ foodCeiling: 81 }, ['0-50', '51-80', '81-81']],
    [{ upkeepThresholds: [0] }, ['0-100']],
    [{ upkeepThresholds: [10.5, 10.5, 300, 300] }, ['0-10.5', '11-100']],
  ])('ranges under %o', (rules, ranges) => {
    expect(legendOf({ rules }).map((row) => row.split(' ')[0])).toEqual(ranges)
  })

  it.each([
    [{}, { ...plainRow, ...lumberRow }, '보급 81-100 High Upkeep[40%]'],
    [{ foodCeiling: 0 }, plainRow, '보급 81+ High Upkeep[40%]'],
    [lumberTax, { ...plainRow, ...lumberRow }, 'High Upkeep: 81 to 100, 40%/90%'],
    [{ foodCeiling: 0 }, lumberRow, 'High Upkeep: 81+, 40%/100%'],
    [lumberTax, plainRow, '81-100 Food: High Upkeep (40% G, 90% L)'],
    [{ resources: ['lumber', 'gold'] }, {}, '81-100 Food: High Upkeep (40% income)'],
    [{ resources: ['gold'], upkeepTax: {} }, lumberRow, '81-100 Food: High Upkeep (100% income)'],
    [
      { resources: ['ore', 'lumber', '|n%s gas'], upkeepTax: { '|n%s gas': [0.5] } },
      lumberRow,
      '81-100 Food: High Upkeep (100% Ore, 50% |n%s gas)',
    ],
    [
      { resources: ['gold', 'lumber', 'oil'], upkeepTax: { oil: [0.5] } },
      lumberRow,
      '81-100 Food: High Upkeep (100% Gold, 50% Oil)',
    ],
    [{}, { RESOURCE_UBERTIP_UPKEEP_INFO: '%d|n%d %d %d.' }, '100 40 .'],
  ])('picks the row that fits the rules and strings: %#', (rules, strings, last) => {
    expect(legendOf({ rules, strings }).at(-1)).toBe(last)
  })

  it('colours the label within a coloured row, and needs no prose', () => {
    const strings = {
      RESOURCE_UBERTIP_UPKEEP: '',
      RESOURCE_UBERTIP_UPKEEP_INFO: '|cff0000ff%d-%d %s!',
    }
    const { bodyRuns } = barOf({ rules: { upkeepThresholds: [] }, strings }).upkeep.tooltip
    expect(bodyRuns).toEqual([
      { text: '0-100 ', color: blue },
      { text: 'No Upkeep', color: [0, 255, 0, 255] },
      { text: '!', color: blue },
    ])
  })

  it('leaves an authored legend alone, and takes one range for prose', () => {
    const legend = (body) => legendOf({ strings: { ...plainRow, RESOURCE_UBERTIP_UPKEEP: body } })
    expect(legend('兵多税重。|N0-9 人口：|Cff00ff00免税|R|N10-20 人口：重税')).toEqual([
      '0-9 人口：免税',
      '10-20 人口：重税',
    ])
    expect(legend('Keep 10-20 workers; see page 3 - 4.')).toHaveLength(3)
    expect(legend('Revised 10-20-30.')).toHaveLength(3)
  })
})
