import {
  checkNonNegative,
  checkOneOf,
  checkRecord,
  checkWhole,
  maxTime,
  toMicros,
} from '@rtskit/common'
import { checkRange, mapCost, type Quote } from '../cost'
import type { JobKind, ProductionRules, RevivalCost, RevivalRules } from './types'

const longestQueue = 10_000

/** Checked rules with every default filled in. Times are in microseconds. */
export interface Rules {
  readonly queueSize: number
  readonly refundRates: Readonly<Record<JobKind, number>>
  readonly exitRetry: number
  /** What reviving costs, from the hero's own price and level. */
  revivalPrice(hero: Quote, level: number): Quote
}

type Filled<Given> = { [Key in keyof Given]-?: NonNullable<Given[Key]> }

/** Fills in defaults, refuses unknown keys, and checks that numbers are finite and from 0. */
function fill<Given extends object>(
  given: Given,
  defaults: Filled<Given>,
  name: string,
): Filled<Given> {
  checkRecord(given, name)
  const filled: Record<string, unknown> = { ...defaults }
  for (const [key, value] of Object.entries(given)) {
    checkOneOf(key, Object.keys(defaults), `a key of ${name}`)
    if (value === undefined) continue
    if (typeof filled[key] === 'number') checkNonNegative(value, `${name}.${key}`)
    filled[key] = value
  }
  return filled as Filled<Given>
}

function readRevivalCost(cost: RevivalCost, name: string): Filled<RevivalCost> {
  return fill(cost, { base: 0, perLevel: 0, max: Number.MAX_SAFE_INTEGER }, name)
}

function roundDown(value: number, step: number): number {
  return value - (value % step)
}

function readRevival(given: RevivalRules, name: string): Rules['revivalPrice'] {
  const defaults = {
    cost: { base: 0.4, perLevel: 0.1, max: 700 },
    costByResource: {},
    maxCostFactor: 4,
    timeFactor: 0.65,
    maxTimeFactor: 2,
    maxTime: 150_000,
  }
  const rules = fill(given, defaults, name)
  const usual = readRevivalCost(rules.cost, `${name}.cost`)
  const longest = toMicros(rules.maxTime, `${name}.maxTime`)
  checkRecord(rules.costByResource, `${name}.costByResource`)
  const named = new Map(
    Object.entries({ lumber: { base: 0, perLevel: 0 }, ...rules.costByResource }).map(
      ([resource, cost]) => [resource, readRevivalCost(cost, `${name}.costByResource.${resource}`)],
    ),
  )
  return (hero, level) => {
    const cost = mapCost(hero.cost, (amount, resource) => {
      const { base, perLevel, max } = named.get(resource) ?? usual
      const factor = Math.min(base + perLevel * (level - 1), rules.maxCostFactor)
      return (
        roundDown(Math.min(amount * factor + 0.5, max, Number.MAX_SAFE_INTEGER), 5) || undefined
      )
    })
    const time = hero.time * Math.min(rules.timeFactor * level, rules.maxTimeFactor)
    return { cost, time: Math.max(roundDown(Math.min(Math.round(time), longest), 5e6), 1e6) }
  }
}

/** Throws, naming the path, on malformed rules. */
export function completeRules(given: ProductionRules): Rules {
  const rules = fill(given, { queueSize: 7, refundRates: {}, exitRetry: 100, revival: {} }, 'rules')
  const { queueSize, exitRetry } = rules
  checkWhole(queueSize, 'rules.queueSize')
  checkRange(queueSize, 'rules.queueSize', 1, longestQueue)
  checkRange(exitRetry, 'rules.exitRetry', 1, maxTime)
  const refundRates = fill(
    rules.refundRates,
    { train: 1, research: 1, upgrade: 0.75, construct: 0.75, revive: 1 },
    'rules.refundRates',
  )
  for (const [kind, rate] of Object.entries(refundRates)) {
    checkRange(rate, `rules.refundRates.${kind}`, 0, 1)
  }
  return {
    queueSize,
    refundRates,
    exitRetry: Math.round(exitRetry * 1000),
    revivalPrice: readRevival(rules.revival, 'rules.revival'),
  }
}
