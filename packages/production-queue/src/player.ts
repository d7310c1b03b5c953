import { countersBeyond, type Tech } from './catalog/tech'
import type { OwnPrice } from './cost'
import type { Entity } from './state'

/** One player's standing in one unit type, group or research. */
export interface Tally {
  readonly tech: Tech
  /** Finished and alive. For a research, its level. */
  live: number
  /** Not in `live`, but upgraded from something that would be. */
  former: number
  /** Live, queued and revivable. For a research, whether it is queued. */
  held: number
  /** What the host has set in place of the catalog's. */
  limit: number | undefined
  price: OwnPrice | undefined
}

export interface Player {
  readonly number: number
  /** By tech index, each made when first needed. */
  readonly tallies: Tally[]
  /** Revivable heroes, in the order in which they fell. */
  readonly fallen: Set<Entity>
}

export function playerAt(players: Map<number, Player>, number: number): Player {
  let player = players.get(number)
  if (!player) {
    player = {
      number: number + 0,
      tallies: [],
      fallen: new Set(),
    }
    players.set(number, player)
  }
  return player
}

export function tallyOf({ tallies }: Player, tech: Tech): Tally {
  const { index } = tech
  tallies[index] ??= { tech, live: 0, former: 0, held: 0, limit: undefined, price: undefined }
  return tallies[index]
}

export function limitOf({ tech, limit = tech.limit }: Tally): number {
  return tech.kind === 'research' ? Math.min(limit, tech.limit) : limit
}

/** Adds an entity to its player's tallies, or takes it out. Do both around any change to it. */
export function countEntity(entity: Entity, sign: 1 | -1): void {
  const { player, type, status, earlier } = entity
  for (const counter of type.counters) {
    const tally = tallyOf(player, counter)
    tally.held += sign
    if (status === 'live') tally.live += sign
  }
  if (status === 'fallen') player.fallen[sign > 0 ? 'add' : 'delete'](entity)
  if (status === 'live' && earlier) {
    for (const counter of countersBeyond(type, earlier)) tallyOf(player, counter).former += sign
  }
}

/** The same for a research or upgrade. A group that has both of an upgrade's types counts one. */
export function countTask({ player, type }: Entity, tech: Tech, sign: 1 | -1): void {
  for (const counter of tech.counters) {
    if (!type.counters.includes(counter)) tallyOf(player, counter).held += sign
  }
}

export function setStatus(entity: Entity, status: Entity['status']): void {
  countEntity(entity, -1)
  entity.status = status
  countEntity(entity, 1)
}

/** Notes a type that an entity has been, and gives it its present one. */
export function addEarlier(entity: Entity, earlier: Tech, type = entity.type): void {
  countEntity(entity, -1)
  entity.earlier = [...new Set(entity.earlier).add(earlier)]
  entity.type = type
  countEntity(entity, 1)
}

export function setOwnPrice(tally: Tally, price: OwnPrice): void {
  tally.price = (price.cost ?? price.time) === undefined ? undefined : price
}
