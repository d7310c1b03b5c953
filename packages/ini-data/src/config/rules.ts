import { frozenThrone } from '@rtskit/economy'
import { warcraftRules } from '@rtskit/production-queue'
import type { LayeredFields } from '../layers/fields'
import {
  amount,
  readNumbers,
  readRule,
  share,
  toMilliseconds,
  whole,
  wholeOrHalf,
} from './number-ranges'
import type { GameEconomyRules, GameProductionRules } from './types'

/** Reads the rules of an `Economy` from the `[Misc]` section. */
export function economyRules(misc: LayeredFields): GameEconomyRules {
  const { resources, resourceCap, foodCeiling, upkeepThresholds, upkeepTax } = frozenThrone
  const usage = readNumbers(misc, 'UpkeepUsage', wholeOrHalf) ?? [...upkeepThresholds]
  // A 0 ends the list of thresholds.
  const inUse = usage.includes(0) ? usage.slice(0, usage.indexOf(0)) : usage
  if (inUse.some((threshold, tier) => threshold < (inUse[tier - 1] ?? 0))) {
    misc.reject('UpkeepUsage', 'in ascending order')
  }
  return {
    resources: [...resources],
    resourceCap,
    foodCeiling: readRule(misc, 'FoodCeiling', wholeOrHalf, foodCeiling),
    upkeepThresholds: usage,
    upkeepTax: {
      gold: readNumbers(misc, 'UpkeepGoldTax', share) ?? [...(upkeepTax.gold ?? [])],
      lumber: readNumbers(misc, 'UpkeepLumberTax', share) ?? [...(upkeepTax.lumber ?? [])],
    },
    taxRounding: 'down',
  }
}

/** Reads the rules of a `Production` from the `[Misc]` section. */
export function productionRules(misc: LayeredFields): GameProductionRules {
  const { queueSize, refundRates, revival } = warcraftRules
  const { lumber } = revival.costByResource
  const refund = (kind: string, fallback: number): number =>
    readRule(misc, `${kind}RefundRate`, share, fallback)
  const factor = (name: string, fallback: number): number =>
    readRule(misc, `Revive${name}Factor`, amount, fallback)
  return {
    queueSize,
    refundRates: {
      train: refund('Train', refundRates.train),
      research: refund('Research', refundRates.research),
      revive: refund('Revive', refundRates.revive),
      construct: refund('Construction', refundRates.construct),
      upgrade: refund('Upgrade', refundRates.upgrade),
    },
    revival: {
      cost: {
        base: factor('Base', revival.cost.base),
        perLevel: factor('Level', revival.cost.perLevel),
        max: readRule(misc, 'HeroMaxReviveCostGold', whole, revival.cost.max),
      },
      costByResource: {
        lumber: {
          base: factor('BaseLumber', lumber.base),
          perLevel: factor('LumberLevel', lumber.perLevel),
          max: readRule(misc, 'HeroMaxReviveCostLumber', whole, lumber.max),
        },
      },
      maxCostFactor: factor('Max', revival.maxCostFactor),
      timeFactor: factor('Time', revival.timeFactor),
      maxTimeFactor: factor('MaxTime', revival.maxTimeFactor),
      maxTime: toMilliseconds(readRule(misc, 'HeroMaxReviveTime', amount, revival.maxTime / 1000)),
    },
  }
}
