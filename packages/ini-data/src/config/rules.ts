import { frozenThrone } from '@rtskit/economy'
import type { LayeredFields } from '../layers/fields'
import { amount, halves, listWithin, rule, share, toMilliseconds, whole } from './bounds'
import type { GameEconomyRules, GameProductionRules } from './types'

export function economyRules(misc: LayeredFields): GameEconomyRules {
  const { resources, resourceCap, foodCeiling, upkeepThresholds, upkeepTax } = frozenThrone
  const usage = listWithin(misc, 'UpkeepUsage', halves) ?? [...upkeepThresholds]
  const inUse = usage.slice(0, [...usage, 0].indexOf(0))
  if (inUse.some((threshold, tier) => threshold < (inUse[tier - 1] ?? 0))) {
    misc.reject('UpkeepUsage', 'in ascending order')
  }
  return {
    resources: [...resources],
    resourceCap,
    foodCeiling: rule(misc, 'FoodCeiling', halves, foodCeiling),
    upkeepThresholds: usage,
    upkeepTax: {
      gold: listWithin(misc, 'UpkeepGoldTax', share) ?? [...(upkeepTax.gold ?? [])],
      lumber: listWithin(misc, 'UpkeepLumberTax', share) ?? [...(upkeepTax.lumber ?? [])],
    },
  }
}

export function productionRules(misc: LayeredFields): GameProductionRules {
  const refund = (kind: string, fallback: number): number =>
    rule(misc, `${kind}RefundRate`, share, fallback)
  const factor = (name: string, fallback: number): number =>
    rule(misc, `Revive${name}Factor`, amount, fallback)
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
        max: rule(misc, 'HeroMaxReviveCostGold', whole, 700),
      },
      costByResource: {
        lumber: {
          base: factor('BaseLumber', 0),
          perLevel: factor('LumberLevel', 0),
          max: rule(misc, 'HeroMaxReviveCostLumber', whole, 0),
        },
      },
      maxCostFactor: factor('Max', 4),
      timeFactor: factor('Time', 0.65),
      maxTimeFactor: factor('MaxTime', 2),
      maxTime: toMilliseconds(rule(misc, 'HeroMaxReviveTime', amount, 150)),
    },
  }
}
