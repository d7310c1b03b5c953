import type { CountedRequirement } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import type { Order, Player } from '../state/records'
import { tallyOf } from './counts'

/** The parts of an order or job that decide what it requires. */
export type Needs = Pick<Order, 'player' | 'tech' | 'count' | 'level' | 'producer'>

/** What a player lacks for a tech, if anything. `owned` is how many units or levels they have. */
export function findMissing(
  player: Player,
  { requirements }: Tech,
  owned: number,
): CountedRequirement[] | undefined {
  let missing: CountedRequirement[] | undefined
  for (const { tech, count } of requirements[Math.min(owned, requirements.length - 1)] ?? []) {
    const { live, upgradedFrom } = tallyOf(player, tech)
    if (live + upgradedFrom >= count) continue
    missing ??= []
    missing.push({ type: tech.name, count })
  }
  return missing
}

/**
 * What a player lacks for the first unit of an order that lacks anything. `counted` is how many of
 * the order's units the player's tallies include already.
 */
export function findMissingForUnits(
  { player, tech, count }: Needs,
  counted: number,
): CountedRequirement[] | undefined {
  const owned = tallyOf(player, tech.requirementsCountedBy).towardLimit - counted
  let missing = findMissing(player, tech, owned)
  const end = Math.min(owned + count, tech.requirements.length)
  for (let next = owned + 1; !missing && next < end; next++)
    missing = findMissing(player, tech, next)
  return missing
}
