import { frozenThrone } from '@rtskit/economy'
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
  }
}

/** Reads the rules of a `Production` from the `[Misc]` section. */
export function productionRules(misc: LayeredFields): GameProductionRules {
  const refund = (kind: string, fallback: number): number =>
    readRule(misc, `${kind}RefundRate`, share, fallback)
  const factor = (name: string, fallback: number): number =>
    readRule(misc, `Revive${name}Factor`, amount, fallback)
  return {
    queueSize: 7,
    refundRates: {
      train: refund('Train', 1),
      research: refund('Research', 1),
      revive: refund('Revive', 1),
      construct: refund('Construction', 0.75),
      upgrade: refund('Upgrade', 0.75),
    },
    revival: {
      cost: {
        base: factor('Base', 0.4),
        perLevel: factor('Level', 0.1),
        max: readRule(misc, 'HeroMaxReviveCostGold', whole, 700),
      },
      costByResource: {
        lumber: {
          base: factor('BaseLumber', 0),
          perLevel: factor('LumberLevel', 0),
          max: readRule(misc, 'HeroMaxReviveCostLumber', whole, 0),
        },
      },
      maxCostFactor: factor('Max', 4),
      timeFactor: factor('Time', 0.65),
      maxTimeFactor: factor('MaxTime', 2),
      maxTime: toMilliseconds(readRule(misc, 'HeroMaxReviveTime', amount, 150)),
    },
  }
}
