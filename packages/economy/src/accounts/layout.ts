import { noFlow } from '../flows/flow-view'
import type { FlowTotals } from '../flows/types'
import { type TierRates, tierRates } from '../income/player-upkeep'
import { type ByResource, byResource } from '../rules/resources'
import type { EconomyRules } from '../rules/rules'

/** What all the accounts of one economy share. */
export interface AccountLayout<Resource extends string = string> {
  readonly resources: readonly Resource[]
  /** The resources that need storage. */
  readonly stored: readonly Resource[]
  /** The capacity of each resource before any store is built. */
  readonly capacities: readonly number[]
  readonly foodCeiling: number
  readonly tiers: readonly TierRates[]
  /** What the view of a player with no flows shows. */
  readonly noFlows: ByResource<Resource, FlowTotals>
}

export function accountLayout<Resource extends string>(
  rules: Required<EconomyRules<Resource>>,
): AccountLayout<Resource> {
  const { resources, storage, resourceCap, foodCeiling } = rules
  const stored = resources.filter((name) => Object.hasOwn(storage, name))
  return {
    resources,
    stored,
    capacities: resources.map((name) =>
      stored.includes(name) ? Math.min(storage[name] as number, resourceCap) : resourceCap,
    ),
    foodCeiling,
    tiers: tierRates(rules),
    noFlows: byResource(resources, () => noFlow),
  }
}
