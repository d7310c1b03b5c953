import { type Color, parseMarkup, toColor } from '@rtskit/common'
import { completeRules, type EconomyRules } from '../rules'
import { ratedResources, withLegend } from './legend'
import type { BarItem } from './resource-bar'
import { joinRuns, type Runs } from './runs'
import {
  foodWord,
  lookUp,
  resourceBarKeys,
  resourceKeys,
  type Strings,
  sharedKeys,
  titleOf,
} from './strings'

/** The parts of a tooltip that no view changes. The live value follows `heading`. */
export interface Help {
  readonly heading: Runs
  readonly body: Runs
  /** The item last made from it, and a text that tells its values from any others. */
  last?: { readonly values: string; readonly item: BarItem }
}

interface ResourceHelp extends Help {
  readonly name: string
  /** What stands before its rate in the upkeep heading. */
  readonly rate: Runs
  /** Whether the upkeep heading shows its rate even at 100%. */
  readonly rated: boolean
}

interface TierLabel {
  readonly runs: Runs
  readonly color: Color
}

/** Everything on the bar that follows from the rules and the strings alone. */
export interface Wording {
  readonly resources: readonly ResourceHelp[]
  readonly food: Help
  readonly upkeep: Help
  labelOf(tier: number): TierLabel
}

/** A label without a colour of its own takes its tier's. */
function tierLabel(runs: Runs, usualColor: string): TierLabel {
  const own = runs.find((run) => run.color)?.color
  if (own) return { runs, color: own }
  const color = toColor(usualColor)
  return { runs: runs.map(({ text }) => ({ text, color })), color }
}

function readWording(givenRules: EconomyRules, strings?: Strings): Wording {
  const rules = completeRules(givenRules)
  const read = (key: string, english: string): Runs => {
    const markup = lookUp(strings, key)
    return joinRuns(markup === undefined ? english : parseMarkup(markup))
  }
  const labels = [
    tierLabel(read(sharedKeys.none, 'No Upkeep'), '#00ff00'),
    tierLabel(read(sharedKeys.low, 'Low Upkeep'), '#ffff00'),
    tierLabel(read(sharedKeys.high, 'High Upkeep'), '#ff0000'),
  ]
  const labelOf = (tier: number): TierLabel => labels[Math.min(tier, 2)] as TierLabel
  const rated = ratedResources(rules)
  const food = foodWord(rules)
  const prose = read(sharedKeys.upkeepBody, `The more ${food} you use, the less income you keep.`)
  return {
    resources: rules.resources.map((name) => {
      const keys = resourceKeys(name)
      return {
        name,
        heading: read(keys.heading, `${titleOf(name)}:`),
        body: read(keys.body, `The ${name} that you have to spend.`),
        rate: read(keys.rate, `${titleOf(name)} Income Rate:`),
        rated: rated.includes(name),
      }
    }),
    food: {
      heading: read(sharedKeys.foodHeading, `${titleOf(food)}:`),
      body: read(sharedKeys.foodBody, `The ${food} that your units use, out of what you provide.`),
    },
    upkeep: {
      heading: read(sharedKeys.upkeepHeading, 'Upkeep:'),
      body: withLegend(prose, rules, (tier) => labelOf(tier).runs, strings),
    },
    labelOf,
  }
}

interface Remembered {
  readonly wording: Wording
  /** What it was made from: the rules as JSON, and the answer to each key. */
  readonly json: string
  readonly keys: readonly string[]
  readonly answers: readonly (string | undefined)[]
}

const remembered = /* @__PURE__ */ new WeakMap<EconomyRules, Remembered>()

/** Markup is parsed and the legend made again only when the rules or a string have changed. */
export function wordingFor(rules: EconomyRules, strings?: Strings): Wording {
  const last = remembered.get(rules)
  const keys = last && last.json === JSON.stringify(rules) ? last.keys : resourceBarKeys(rules)
  const answers = keys.map((key) => lookUp(strings, key))
  if (keys === last?.keys && answers.every((answer, i) => answer === last.answers[i])) {
    return last.wording
  }
  const byKey = new Map(keys.map((key, i) => [key, answers[i]]))
  const wording = readWording(rules, (key) => byKey.get(key))
  remembered.set(rules, { wording, json: JSON.stringify(rules), keys, answers })
  return wording
}
