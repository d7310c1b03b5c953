import { byResource } from './resources'
import { completeRules, type EconomyRules } from './rules'

/** How much of their income a player keeps. */
export interface Upkeep<Resource extends string = string> {
  /** From 0. In Warcraft, 0 is no upkeep, 1 is low, and 2 and above are high. */
  readonly tier: number
  /** The whole percent of each resource that is kept. */
  readonly rates: Readonly<Record<Resource, number>>
}

/** One tier of a game's upkeep table. */
export interface UpkeepTier<Resource extends string = string> extends Upkeep<Resource> {
  /** The most food used in this tier; `null` for the last, which has no end. */
  readonly upTo: number | null
}

/** Returns the upkeep table of these rules, lowest tier first. Throws if they are not valid. */
export function upkeepTiers<Resource extends string>(
  rules: EconomyRules<Resource>,
): UpkeepTier<Resource>[] {
  const { resources, upkeepThresholds, upkeepTax } = completeRules(rules)
  return [...upkeepThresholds, null].map((upTo, tier) => ({
    tier,
    upTo,
    rates: byResource(resources, (resource) => {
      const taxes = upkeepTax[resource] as readonly number[]
      return Math.round(100 - 100 * (taxes[tier] ?? taxes.at(-1) ?? 0))
    }),
  }))
}
