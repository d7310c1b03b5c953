import type { CountedRequirement } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import { setStatus } from '../entities/entity'
import type { EntityFood } from '../entities/entity-food'
import type { EntityTable } from '../entities/entity-table'
import type { CancelCause } from '../events/events'
import { isAtUnitLimit } from '../players/limits'
import { findMissingForUnit } from '../players/requirements'
import type { Entity, Job, Order } from '../state/records'

/** What a job may act on as it starts and ends. */
export interface KindParts {
  readonly entities: EntityTable
  readonly food: EntityFood
}

/**
 * Everything that differs between the kinds of job. Other code reads these fields, and never tests
 * a kind's name. Each kind's module also has a `quote` function, which makes its orders.
 */
export interface Kind {
  /** What the type in its order names. */
  readonly techKind: 'unit' | 'research'
  /** The status of the entity that its order creates, if it creates one. */
  readonly newEntityStatus: 'queued' | 'site' | undefined
  /** Whether it runs in the queue of the entity that it makes, and not in its producer's. */
  readonly hasOwnQueue: boolean
  /** Whether it must be the only job in its queue. */
  readonly isExclusive: boolean
  /** Whether it ends with a unit coming out. Only such a job waits for food or for an exit. */
  readonly sendsUnitOut: boolean
  /** Whether a queue on repeat orders it again. */
  readonly repeats: boolean

  /** Whether the same thing is queued already, and cannot be queued twice. */
  isDuplicate(order: Order): boolean
  isAtLimit(order: Order): boolean
  /** The requirements that the player does not meet, if any. */
  findMissing(order: Order): CountedRequirement[] | undefined
  /** How much more food the player must have room for. */
  foodNeeded(order: Order): number

  /** Counts the job toward limits as it joins or leaves its queue. An entity counts itself. */
  count(job: Job, sign: 1 | -1): void
  /** Takes its food. */
  start(job: Job, parts: KindParts): void
  /** Gives the player what it made. */
  complete(job: Job, parts: KindParts): void
  /** Undoes its order and, if it had started, its start. The caller pays the refund. */
  cancel(job: Job, parts: KindParts, hadStarted: boolean): void
  /** Whether the payer gets a refund when it ends for this cause. */
  isRefunded(cause: CancelCause): boolean

  /** For a restore: whether it can be making this entity. It is `undefined` if it makes none. */
  readonly canBeMaking: ((entity: Entity) => boolean) | undefined
  /** For a restore: the highest level that it can have, or 0 if it has no level. */
  maxLevel(tech: Tech): number
}

/** The entity of a job whose kind always makes one. */
export function entityOf(job: Job): Entity {
  return job.entity as Entity
}

/** Fills in what a kind leaves out. The defaults are those of a job that makes a new entity. */
export function defineKind(differences: Partial<Kind>): Kind {
  return {
    techKind: 'unit',
    newEntityStatus: undefined,
    hasOwnQueue: false,
    isExclusive: false,
    sendsUnitOut: false,
    repeats: false,
    isDuplicate: () => false,
    isAtLimit: ({ player, tech }) => isAtUnitLimit(player, tech),
    findMissing: ({ player, tech }) => findMissingForUnit(player, tech),
    foodNeeded: ({ tech }) => tech.foodUsed,
    count(): void {},
    start: (job, { food }) => food.reserve(entityOf(job)),
    complete: completeEntity,
    cancel(job, { entities, food }, hadStarted): void {
      entities.delete(entityOf(job))
      if (hadStarted) food.clear(entityOf(job))
    },
    isRefunded: () => true,
    canBeMaking: undefined,
    maxLevel: () => 0,
    ...differences,
  }
}

/** Makes a job's entity live. Its food was reserved at the start, so only the food it makes is new. */
export function completeEntity(job: Job, { food }: KindParts): void {
  setStatus(entityOf(job), 'live')
  if (job.tech.foodMade > 0) food.set(entityOf(job))
}
