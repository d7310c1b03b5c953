import type { EntityId } from '@rtskit/common/host'
import type { Catalog } from '../catalog/definitions'
import type { UnitName } from '../catalog/names'
import type { Tech } from '../catalog/tech'
import { countEntity } from '../players/counts'
import type { Entity, Player } from '../state/records'

/** A dead hero who can come back. */
export interface RevivableHero<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** The id that the hero had, and will have again. */
  readonly id: Id
  /** The hero's unit type. */
  readonly type: UnitName<Content>
  /** Whether a revival is already queued. */
  readonly reviving: boolean
}

export function listRevivable({ fallen }: Player): RevivableHero[] {
  return [...fallen].map(({ id, type, job }) => ({ id, type: type.name, reviving: !!job }))
}

/** Whether it is in the host's world: finished, or under construction. */
export function isPresent(entity: Entity | undefined): entity is Entity {
  return entity?.status === 'live' || entity?.status === 'site'
}

// Each change below keeps the player's counts right.

export function setStatus(entity: Entity, status: Entity['status']): void {
  countEntity(entity, -1)
  entity.status = status
  countEntity(entity, 1)
}

export function setOwner(entity: Entity, player: Player): void {
  countEntity(entity, -1)
  entity.player = player
  if (entity.queue) entity.queue.owner = player
  countEntity(entity, 1)
}

/** Records that an entity has upgraded from the type `from` to the type `to`. */
export function recordUpgrade(entity: Entity, from: Tech, to: Tech): void {
  countEntity(entity, -1)
  entity.earlierTypes = [...new Set(entity.earlierTypes).add(from)]
  entity.type = to
  countEntity(entity, 1)
}
