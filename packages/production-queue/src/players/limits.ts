import type { Tech } from '../catalog/tech'
import type { Player, Tally } from '../state/records'
import { tallyOf } from './counts'

/** The limit in force. A research cannot go past its last level, whatever the host has set. */
export function limitOf({ tech, limit = tech.limit }: Tally): number {
  return tech.kind === 'research' ? Math.min(limit, tech.limit) : limit
}

/**
 * Whether `count` more of a unit type would pass its limit or a group's. `replaced` is the type of an
 * entity that it would replace, which already counts toward some of those limits.
 */
export function isAtUnitLimit(player: Player, type: Tech, count: number, replaced?: Tech): boolean {
  for (const counted of type.countsToward) {
    const tally = tallyOf(player, counted)
    if (tally.towardLimit + count > limitOf(tally) && !replaced?.countsToward.includes(counted))
      return true
  }
  return false
}
