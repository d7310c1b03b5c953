import {
  checkCallback,
  checkNonNegative,
  checkRecord,
  checkWhole,
  isWhole,
  toWhole,
} from '@rtskit/common/checks'
import type { Color } from '@rtskit/common/text'
import type { EconomyView } from '../accounts/view'
import type { FoodTotals } from '../food/types'
import { byResource } from '../rules/resources'
import type { EconomyRules } from '../rules/rules'
import type { Upkeep } from '../rules/upkeep-tiers'
import { type FixedTexts, fixedTextsFor, type ItemTexts } from './fixed-texts'
import { joinRuns, type Runs, textOf } from './runs'
import type { Strings } from './strings'
import type { BarItem, ResourceBar } from './types'

const white: Color = /* @__PURE__ */ Object.freeze([255, 255, 255, 255] as const)
const red: Color = /* @__PURE__ */ Object.freeze([255, 0, 0, 255] as const)

/**
 * Returns what a player's resource bar shows. It needs only plain data, so a client can call it
 * on a view that came over the network. Call it when the view changes.
 *
 * @param view - From `economy.view(player)`.
 * @param rules - The economy's rules, from which the upkeep legend is made.
 * @param strings - Translations; {@link resourceBarKeys} lists the keys. Default: English.
 * @example
 * ```ts
 * const bar = resourceBar(economy.view(0), economy.rules)
 * bar.resources.gold.text // '257'
 * bar.food.tooltip.heading // 'Food: 51/60'
 * bar.upkeep.text // 'Low Upkeep'
 * ```
 */
export function resourceBar<Resource extends string>(
  view: EconomyView<Resource>,
  rules: EconomyRules<Resource>,
  strings?: Strings,
): ResourceBar<Resource> {
  checkRecord(view, 'view')
  checkRecord(view.balances, 'view.balances')
  checkRecord(view.food, 'view.food')
  checkRecord(view.upkeep, 'view.upkeep')
  checkCallback(strings, 'strings')
  const texts = fixedTextsFor(rules, strings)
  return Object.freeze({
    resources: byResource(rules.resources, (name, i) => {
      const balance = amountOf(view.balances, name, 'view.balances')
      return simpleItem(texts.resources[i] as ItemTexts, `${balance}`, white)
    }),
    food: foodItem(view.food, texts),
    upkeep: upkeepItem(view.upkeep, texts),
  })
}

function foodItem({ used, cap }: FoodTotals, { food }: FixedTexts): BarItem {
  checkNonNegative(used, 'view.food.used')
  checkNonNegative(cap, 'view.food.cap')
  return simpleItem(food, cap === 0 ? `${used}` : `${used}/${cap}`, used > cap ? red : white)
}

function upkeepItem({ tier, rates }: Upkeep, { resources, upkeep, labelOf }: FixedTexts): BarItem {
  checkWhole(tier, 'view.upkeep.tier')
  checkRecord(rates, 'view.upkeep.rates')
  let numbers = `${tier}`
  for (const { name } of resources) numbers += ` ${amountOf(rates, name, 'view.upkeep.rates')}`
  if (upkeep.last?.numbers === numbers) return upkeep.last.item
  const { runs, color } = labelOf(tier)
  const rateLines = resources
    .filter(({ name, alwaysShowsRate }) => alwaysShowsRate || rates[name] !== 100)
    .flatMap(({ name, rateLabel }) => ['\n', rateLabel, ` ${rates[name]}%`])
  const item = makeItem(upkeep, textOf(runs), color, joinRuns(runs, ...rateLines))
  upkeep.last = { numbers, item }
  return item
}

/** An item whose tooltip shows the same value as the item itself. */
function simpleItem(texts: ItemTexts, numbers: string, color: Color): BarItem {
  if (texts.last?.numbers !== numbers) {
    texts.last = { numbers, item: makeItem(texts, numbers, color, numbers) }
  }
  return texts.last.item
}

/** `value` follows the heading in the tooltip. */
function makeItem(texts: ItemTexts, text: string, color: Color, value: Runs | string): BarItem {
  const headingRuns = joinRuns(texts.heading, ' ', value)
  const bodyRuns = texts.body
  const tooltip = { heading: textOf(headingRuns), body: textOf(bodyRuns), headingRuns, bodyRuns }
  return Object.freeze({ text, color, tooltip: Object.freeze(tooltip) })
}

function amountOf(record: Readonly<Record<string, number>>, name: string, path: string): number {
  const amount = record[name]
  // The path is put together only when it is needed for the error.
  return isWhole(amount) ? amount : toWhole(amount, `${path}.${name}`)
}
