import {
  type Color,
  checkNonNegative,
  checkRecord,
  checkWhole,
  isWhole,
  reject,
  type TextRun,
} from '@rtskit/common'
import type { FoodTotals } from '../food'
import { byResource, type EconomyRules } from '../rules'
import type { EconomyView } from '../types'
import type { Upkeep } from '../upkeep'
import { joinRuns, type Runs, textOf } from './runs'
import type { Strings } from './strings'
import { type Help, type Wording, wordingFor } from './wording'

/** Hover help, as plain text and again as coloured runs. In both, `\n` breaks the line. */
export interface Tooltip {
  /** The name and the live value, such as `Gold: 257`. Upkeep's has a line for each rate. */
  readonly heading: string
  /** The explanation. Upkeep's ends with the legend of tiers. */
  readonly body: string
  /** `heading`, in colours. */
  readonly headingRuns: readonly TextRun[]
  /** `body`, in colours. */
  readonly bodyRuns: readonly TextRun[]
}

/** One value on the bar. */
export interface BarItem {
  /** Plain text, such as `257`, `51/60` or `Low Upkeep`. */
  readonly text: string
  /** The colour of `text`. */
  readonly color: Color
  /** What hovering shows. */
  readonly tooltip: Tooltip
}

/** A whole resource bar. Frozen plain data. */
export interface ResourceBar<Resource extends string = string> {
  /** Each balance, in white. */
  readonly resources: Readonly<Record<Resource, BarItem>>
  /** `used/cap`, or `used` alone when the cap is 0. White, or red when used is above the cap. */
  readonly food: BarItem
  /** The tier's label, in its colour. */
  readonly upkeep: BarItem
}

const white: Color = /* @__PURE__ */ Object.freeze([255, 255, 255, 255] as const)
const red: Color = /* @__PURE__ */ Object.freeze([255, 0, 0, 255] as const)

function makeItem(
  help: Help,
  values: string,
  color: Color,
  text = values,
  value: Runs | string = text,
): BarItem {
  const headingRuns = joinRuns(help.heading, ' ', value)
  const bodyRuns = help.body
  const tooltip = { heading: textOf(headingRuns), body: textOf(bodyRuns), headingRuns, bodyRuns }
  const item = Object.freeze({ text, color, tooltip: Object.freeze(tooltip) })
  help.last = { values, item }
  return item
}

function plainItem(help: Help, text: string, color: Color): BarItem {
  return help.last?.values === text ? help.last.item : makeItem(help, text, color)
}

function foodItem({ used, cap }: FoodTotals, { food }: Wording): BarItem {
  checkNonNegative(used, 'view.food.used')
  checkNonNegative(cap, 'view.food.cap')
  return plainItem(food, cap === 0 ? `${used}` : `${used}/${cap}`, used > cap ? red : white)
}

function amountOf(record: Readonly<Record<string, number>>, name: string, path: string): number {
  const amount = record[name]
  return isWhole(amount) ? amount : reject(`${path}.${name}`, 'a whole number from 0', amount)
}

function upkeepItem({ tier, rates }: Upkeep, { resources, upkeep, labelOf }: Wording): BarItem {
  checkWhole(tier, 'view.upkeep.tier')
  checkRecord(rates, 'view.upkeep.rates')
  let values = `${tier}`
  for (const { name } of resources) values += ` ${amountOf(rates, name, 'view.upkeep.rates')}`
  if (upkeep.last?.values === values) return upkeep.last.item
  const { runs, color } = labelOf(tier)
  const lines = resources.flatMap(({ name, rate, rated }) =>
    rated || rates[name] !== 100 ? ['\n', rate, ` ${rates[name]}%`] : [],
  )
  return makeItem(upkeep, values, color, textOf(runs), joinRuns(runs, ...lines))
}

/**
 * What a player's resource bar shows. It needs only plain data, so a client can call it on a view
 * that came over the network. Call it when the view changes.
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
  if (strings !== undefined && typeof strings !== 'function') {
    reject('strings', 'a function', strings)
  }
  const wording = wordingFor(rules, strings)
  return Object.freeze({
    resources: byResource(rules.resources, (name, i) => {
      const balance = amountOf(view.balances, name, 'view.balances')
      return plainItem(wording.resources[i] as Help, `${balance}`, white)
    }),
    food: foodItem(view.food, wording),
    upkeep: upkeepItem(view.upkeep, wording),
  })
}
