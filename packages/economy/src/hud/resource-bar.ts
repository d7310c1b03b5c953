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
import { byResource, type Cost } from '../rules/resources'
import type { EconomyRules } from '../rules/rules'
import type { Upkeep } from '../rules/upkeep-tiers'
import { type FixedTexts, fixedTextsFor, type ItemTexts } from './fixed-texts'
import { rateText } from './rate-text'
import type { Strings } from './strings'
import { joinRuns, type Runs, textOf } from './text-runs'
import type { BarItem, ResourceBar, ResourceItem } from './types'

const white: Color = /* @__PURE__ */ Object.freeze([255, 255, 255, 255] as const)
const red: Color = /* @__PURE__ */ Object.freeze([255, 0, 0, 255] as const)

/**
 * Returns what a player's resource bar shows. It needs only plain data, so a client can call it
 * on a view that came over the network. Call it when the view changes.
 *
 * @param view - From `economy.view(player)`.
 * @param rules - The economy's rules, from which the upkeep legend is made.
 * @param strings - Translations; {@link resourceBarKeys} lists the keys. Default: English.
 * @returns The texts, colours and tooltips, as plain data.
 * @example
 * ```ts continued Economy
 * import { resourceBar } from '@rtskit/economy/hud'
 *
 * const bar = resourceBar(economy.view(0), economy.rules)
 * bar.resources.gold.text // '100'
 * bar.resources.wood.text // '0 / 800'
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
  // A view that the game has put together itself may lack these two.
  if (view.flows !== undefined) checkRecord(view.flows, 'view.flows')
  if (view.capacities !== undefined) checkRecord(view.capacities, 'view.capacities')
  checkCallback(strings, 'strings')
  const texts = fixedTextsFor(rules, strings)
  return Object.freeze({
    resources: byResource(rules.resources, (name, i) =>
      resourceItem(view, name, texts.resources[i] as ItemTexts, rules),
    ),
    food: foodItem(view.food, texts),
    upkeep: upkeepItem(view.upkeep, texts),
  })
}

function resourceItem(
  { balances, capacities, flows }: EconomyView,
  name: string,
  texts: ItemTexts,
  { ratePeriod = 1000 }: EconomyRules,
): ResourceItem {
  let text = `${amountOf(balances, name, 'view.balances')}`
  if (capacities && Object.hasOwn(capacities, name)) {
    text += ` / ${amountOf(capacities, name, 'view.capacities')}`
  }
  const rate = rateText(flows?.[name], name, ratePeriod)
  if (rate === undefined) return simpleItem(texts, text, white)
  const numbers = `${text} (${rate})`
  if (texts.last?.numbers !== numbers) {
    const item: ResourceItem = Object.freeze({ ...makeItem(texts, text, white, numbers), rate })
    texts.last = { numbers, item }
  }
  return texts.last.item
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

function amountOf(record: Cost, name: string, path: string): number {
  const amount = record[name]
  // The path is put together only when it is needed for the error.
  return isWhole(amount) ? amount : toWhole(amount, `${path}.${name}`)
}
