import { type Color, parseMarkup, toColor } from '@rtskit/common/text'
import { completeRules, type EconomyRules } from '../rules/rules'
import { resourcesWithRates, withLegend } from './legend'
import {
  barKeys,
  foodWord,
  lookUp,
  resourceBarKeys,
  resourceKeys,
  type Strings,
  titleOf,
} from './strings'
import { joinRuns, type Runs } from './text-runs'
import type { BarItem } from './types'

/** The parts of a tooltip that no view changes. The live value follows `heading`. */
export interface ItemTexts {
  readonly heading: Runs
  readonly body: Runs
  /** The last item made from these texts. It is used again while the same numbers are shown. */
  last?: { readonly numbers: string; readonly item: BarItem }
}

interface ResourceTexts extends ItemTexts {
  readonly name: string
  /** The text before its rate in the upkeep heading. */
  readonly rateLabel: Runs
  /** Whether the upkeep heading shows its rate even at 100%. */
  readonly alwaysShowsRate: boolean
}

interface TierLabel {
  readonly runs: Runs
  readonly color: Color
}

/** Everything on the bar that follows from the rules and the strings alone. */
export interface FixedTexts {
  readonly resources: readonly ResourceTexts[]
  readonly food: ItemTexts
  readonly upkeep: ItemTexts
  labelOf(tier: number): TierLabel
}

/** A label without a colour of its own takes its tier's. */
function tierLabel(runs: Runs, usualColor: string): TierLabel {
  const own = runs.find((run) => run.color)?.color
  if (own) return { runs, color: own }
  const color = toColor(usualColor)
  return { runs: runs.map(({ text }) => ({ text, color })), color }
}

function readFixedTexts(givenRules: EconomyRules, strings?: Strings): FixedTexts {
  const rules = completeRules(givenRules)
  const read = (key: string, english: string): Runs => {
    const markup = lookUp(strings, key)
    return joinRuns(markup === undefined ? english : parseMarkup(markup))
  }
  const labels = [
    tierLabel(read(barKeys.none, 'No Upkeep'), '#00ff00'),
    tierLabel(read(barKeys.low, 'Low Upkeep'), '#ffff00'),
    tierLabel(read(barKeys.high, 'High Upkeep'), '#ff0000'),
  ]
  const labelOf = (tier: number): TierLabel => labels[Math.min(tier, 2)] as TierLabel
  const withRates = resourcesWithRates(rules)
  const food = foodWord(rules)
  const introduction = read(
    barKeys.upkeepBody,
    `The more ${food} you use, the less income you keep.`,
  )
  return {
    resources: rules.resources.map((name) => {
      const keys = resourceKeys(name)
      return {
        name,
        heading: read(keys.heading, `${titleOf(name)}:`),
        body: read(keys.body, `The ${name} that you have to spend.`),
        rateLabel: read(keys.rate, `${titleOf(name)} Income Rate:`),
        alwaysShowsRate: withRates.includes(name),
      }
    }),
    food: {
      heading: read(barKeys.foodHeading, `${titleOf(food)}:`),
      body: read(barKeys.foodBody, `The ${food} that your units use, out of what you provide.`),
    },
    upkeep: {
      heading: read(barKeys.upkeepHeading, 'Upkeep:'),
      body: withLegend(introduction, rules, (tier) => labelOf(tier).runs, strings),
    },
    labelOf,
  }
}

interface CachedTexts {
  readonly texts: FixedTexts
  /** What the texts were made from: the rules as JSON, and the translation of each key. */
  readonly json: string
  readonly keys: readonly string[]
  readonly translations: readonly (string | undefined)[]
}

const cache = /* @__PURE__ */ new WeakMap<EconomyRules, CachedTexts>()

/** Returns the same texts as last time, unless the rules or a translation have changed. */
export function fixedTextsFor(rules: EconomyRules, strings?: Strings): FixedTexts {
  const last = cache.get(rules)
  const keys = last && last.json === JSON.stringify(rules) ? last.keys : resourceBarKeys(rules)
  const translations = keys.map((key) => lookUp(strings, key))
  if (keys === last?.keys && translations.every((text, i) => text === last.translations[i])) {
    return last.texts
  }
  const byKey = new Map(keys.map((key, i) => [key, translations[i]]))
  const texts = readFixedTexts(rules, (key) => byKey.get(key))
  cache.set(rules, { texts, json: JSON.stringify(rules), keys, translations })
  return texts
}
