import type { CountedRequirement } from '../catalog/definitions'
import { partOf } from '../catalog/price'
import type { Tech } from '../catalog/tech'
import { setStatus } from '../entities/entity'
import type { EntityFood } from '../entities/entity-food'
import type { EntityTable } from '../entities/entity-table'
import type { Outputs } from '../entities/outputs'
import type { CancelCause } from '../events/events'
import { isAtUnitLimit } from '../players/limits'
import { findMissingForUnits, type Needs } from '../players/requirements'
import type { Entity, Job, Order } from '../state/records'

/** What a job may act on as it starts and ends. */
export interface KindParts {
  readonly entities: EntityTable
  readonly food: EntityFood
  readonly outputs: Outputs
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
  /** Whether it ends with a unit coming out. Only such a job waits for food, an exit or a release. */
  readonly sendsUnitOut: boolean
  /** Whether an order can have a `count`, and a queue on repeat orders it again. */
  readonly repeats: boolean
  /** Whether each job needs the one before it of the same type, as the levels of a research do. */
  readonly followsEarlier: boolean

  /** Whether the same thing is queued already, and cannot be queued twice. */
  isDuplicate(order: Order, queueAhead: boolean): boolean
  isAtLimit(order: Order): boolean
  /** The requirements that are not met, if any. `isQueued` says that its units count already. */
  findMissing(order: Needs, isQueued?: boolean): CountedRequirement[] | undefined
  /** How much more food the player must have room for. */
  foodNeeded(order: Order): number

  /** Counts the job toward limits as it joins or leaves its queue. An entity counts itself. */
  count(job: Job, sign: 1 | -1): void
  /** Takes its food. */
  start(job: Job, parts: KindParts): void
  /** Gives the player what it made. */
  complete(job: Job, parts: KindParts): void
  /** Gives back the food that `start` took. */
  stop(job: Job, parts: KindParts): void
  /** Undoes its order. The caller pays the refund. */
  cancel(job: Job, parts: KindParts): void
  /** Whether the payer gets a refund when it ends for this cause. */
  isRefunded(cause: CancelCause): boolean

  /** For a restore: whether it can be making this entity. It is `undefined` if it makes none. */
  readonly canBeMaking: ((entity: Entity) => boolean) | undefined
  /** For a restore: the highest level that it can have, or 0 if it has no level. */
  maxLevel(tech: Tech): number
}

/** One of the entities of a job whose kind always makes some. */
export function entityOf(job: Job, index = 0): Entity {
  return (index === 0 ? job.entity : job.moreUnits?.[index - 1]) as Entity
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
    followsEarlier: false,
    isDuplicate: () => false,
    isAtLimit: ({ player, tech, count }) => isAtUnitLimit(player, tech, count),
    findMissing: (order, isQueued) => findMissingForUnits(order, isQueued ? order.count : 0),
    foodNeeded: ({ tech, count }) => tech.foodUsed * count,
    count(): void {},
    start(job, { food }): void {
      for (let i = 0; i < job.count; i++) food.reserve(entityOf(job, i))
    },
    stop(job, { food }): void {
      for (let i = 0; i < job.count; i++) food.clear(entityOf(job, i))
    },
    complete: completeNewEntities,
    cancel(job, { entities }): void {
      for (let i = 0; i < job.count; i++) entities.delete(entityOf(job, i))
    },
    isRefunded: () => true,
    canBeMaking: undefined,
    maxLevel: () => 0,
    ...differences,
  }
}

/** Makes an entity live. Its food was reserved at the start, so only the food it makes is new. */
export function completeEntity(entity: Entity, { food, outputs }: KindParts): void {
  setStatus(entity, 'live')
  if (entity.type.foodMade > 0) food.set(entity)
  outputs.update(entity)
}

/** Makes a job's entities live, and shares out among them what it has paid. */
export function completeNewEntities(job: Job, parts: KindParts): void {
  for (let i = 0; i < job.count; i++) {
    const entity = entityOf(job, i)
    entity.paid = partOf(job.paid, i, job.count)
    completeEntity(entity, parts)
  }
}
