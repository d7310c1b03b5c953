import type { CountedRequirement } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import type { Player } from '../state/records'
import { tallyOf } from './counts'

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

/** The same for one more of a unit type. `replaced` is the type of an entity that it replaces. */
export function findMissingForUnit(
  player: Player,
  type: Tech,
  replaced?: Tech,
): CountedRequirement[] | undefined {
  const counted = type.requirementsCountedBy
  const { towardLimit } = tallyOf(player, counted)
  const isReplacedCounted = replaced?.countsToward.includes(counted)
  return findMissing(player, type, isReplacedCounted ? towardLimit - 1 : towardLimit)
}
