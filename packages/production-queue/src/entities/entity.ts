import type { EntityId } from '@rtskit/common/host'
import type { Catalog } from '../catalog/definitions'
import type { UnitName } from '../catalog/names'
import type { Tech } from '../catalog/tech'
import { countEntity, listEntity, listJob } from '../players/counts'
import { listItems } from '../state/linked-list'
import type { Entity, Player } from '../state/records'

/** A finished unit or building, or a site. */
export interface EntityInfo<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** Its id. */
  readonly id: Id
  /** Its unit type. */
  readonly type: UnitName<Content>
}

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
  return [...fallen]
    .filter(({ type }) => !type.isDropped)
    .map(({ id, type, job }) => ({ id, type: type.name, reviving: !!job }))
}

/** All of a player's entities, whatever their status, the oldest first. */
export function entitiesOf({ tallies }: Player): Entity[] {
  return tallies.flatMap(({ entities }) => listItems(entities)).sort((a, b) => a.serial - b.serial)
}

export function listEntities(player: Player): EntityInfo[] {
  return entitiesOf(player)
    .filter((entity) => isPresent(entity) && !entity.type.isDropped)
    .map(({ id, type }) => ({ id, type: type.name }))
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

/** Its queue must be empty, unless it is a site. */
export function setOwner(entity: Entity, player: Player): void {
  const { job, queue } = entity
  countEntity(entity, -1)
  listEntity(entity, -1)
  if (job) listJob(job, -1)
  entity.player = player
  if (queue) queue.owner = player
  if (job) listJob(job, 1)
  listEntity(entity, 1)
  countEntity(entity, 1)
}

/** Records that an entity has upgraded from the type `from` to the type `to`. */
export function recordUpgrade(entity: Entity, from: Tech, to: Tech): void {
  countEntity(entity, -1)
  entity.earlierTypes = [...new Set(entity.earlierTypes).add(from)]
  listEntity(entity, -1)
  entity.type = to
  listEntity(entity, 1)
  countEntity(entity, 1)
}
