import { checkRecord } from '@rtskit/common/checks'
import { toMicros } from '@rtskit/common/time'
import { type CheckedPrice, mapCost } from '../catalog/price'
import { type Filled, fillDefaults } from './fill-defaults'
import type { RevivalCost, RevivalRules } from './rules'
import { warcraftRules } from './warcraft'

/** Works out the price of a revival from the hero's own price and level. */
export type RevivalPricer = (heroPrice: CheckedPrice, level: number) => CheckedPrice

// Warcraft rounds a cost down to a multiple of 5, and a time down to a multiple of 5 s.
const costStep = 5
const timeStepMicros = 5e6
const minTimeMicros = 1e6

function readRevivalCost(cost: RevivalCost, name: string): Filled<RevivalCost> {
  return fillDefaults(cost, { base: 0, perLevel: 0, max: Number.MAX_SAFE_INTEGER }, name)
}

function roundDown(value: number, step: number): number {
  return value - (value % step)
}

export function readRevivalRules(given: RevivalRules, name: string): RevivalPricer {
  const rules = fillDefaults(given, warcraftRules.revival, name)
  const usualCost = readRevivalCost(rules.cost, `${name}.cost`)
  const maxTime = toMicros(rules.maxTime, `${name}.maxTime`)
  checkRecord(rules.costByResource, `${name}.costByResource`)
  const costByResource = new Map(
    Object.entries({ ...warcraftRules.revival.costByResource, ...rules.costByResource }).map(
      ([resource, cost]) => [resource, readRevivalCost(cost, `${name}.costByResource.${resource}`)],
    ),
  )
  return (heroPrice, level) => {
    const cost = mapCost(heroPrice.cost, (amount, resource) => {
      const { base, perLevel, max } = costByResource.get(resource) ?? usualCost
      const factor = Math.min(base + perLevel * (level - 1), rules.maxCostFactor)
      const rounded = roundDown(
        Math.min(amount * factor + 0.5, max, Number.MAX_SAFE_INTEGER),
        costStep,
      )
      return rounded === 0 ? undefined : rounded
    })
    const factor = Math.min(rules.timeFactor * level, rules.maxTimeFactor)
    const time = Math.min(Math.round(heroPrice.time * factor), maxTime)
    return { cost, time: Math.max(roundDown(time, timeStepMicros), minTimeMicros) }
  }
}
