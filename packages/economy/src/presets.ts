import type { EconomyRules } from './rules/rules'

/** The resources of Warcraft III. */
export type WarcraftResource = 'gold' | 'lumber'

function warcraftRules(
  foodCeiling: number,
  upkeepThresholds: number[],
): Required<Omit<EconomyRules<WarcraftResource>, 'storage' | 'ratePeriod' | 'renamed'>> {
  const { freeze } = Object
  return freeze({
    resources: freeze(['gold', 'lumber'] as const),
    resourceCap: 65535,
    foodCeiling,
    upkeepThresholds: freeze(upkeepThresholds),
    upkeepTax: freeze({ gold: freeze([0, 0.3, 0.6]), lumber: freeze([0]) }),
    taxRounding: 'down',
  })
}

/** The Frozen Throne: gold is taxed 30% above 50 food and 60% above 80. The ceiling is 100. */
export const frozenThrone = /* @__PURE__ */ warcraftRules(100, [50, 80])

/** Reign of Chaos: gold is taxed 30% above 40 food and 60% above 70. The ceiling is 90. */
export const reignOfChaos = /* @__PURE__ */ warcraftRules(90, [40, 70])
