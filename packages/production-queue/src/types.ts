import type { EntityId, Json } from '@rtskit/common'
import type { Catalog, Cost, JobKind, ProductionRules } from './catalog/types'
import type { FoodShortage, Treasury } from './treasury'

/** What `createId` is told about a new unit or site. */
export interface NewEntity {
  /** How it comes about. */
  readonly kind: 'train' | 'construct'
  /** Its unit type. */
  readonly type: string
  /** Its player. */
  readonly owner: number
}

/** What a {@link Production} is made with. Its callbacks may read production, but not change it. */
export interface ProductionOptions<Resource extends string = string> {
  /** Holds the players' resources and food. */
  readonly treasury: Treasury<Resource>
  /** Everything that can be produced. It is read once. */
  readonly catalog: Catalog<NoInfer<Resource>>
  /** Default: Warcraft III's. */
  readonly rules?: ProductionRules | undefined
  /** Names a new unit or site whose order was accepted. Default: `'job-1'`, `'job-2'` and so on. */
  readonly createId?: ((entity: NewEntity) => EntityId) | undefined
  /** Whether a trained unit or revived hero has room to come out. Default: always. */
  readonly canExit?: ((job: JobEvent<NoInfer<Resource>>) => boolean) | undefined
}

/** A finished unit or building, for {@link Production.add}. */
export interface EntityOptions<Resource extends string = string> {
  /** Its player. */
  readonly owner: number
  /** Its unit type. */
  readonly type: string
  /** What counts as paid for it when it is sold; nothing is charged. Default: nothing. */
  readonly paid?: Cost<Resource> | undefined
}

/** How an entity goes, for {@link Production.remove}. */
export interface RemoveOptions {
  /** Whether to keep a hero for revival. Other units are never kept. Default: `false`. */
  readonly revivable?: boolean | undefined
}

/** The last argument of an order. */
export interface OrderOptions {
  /** The id of the job, and of the unit or site that it makes. Default: a new one. */
  readonly id?: EntityId | undefined
  /** The host's own data, which comes back in events and survives a save. */
  readonly tag?: Json | undefined
}

/** The last argument of {@link Production.construct}. */
export interface ConstructOptions extends OrderOptions {
  /**
   * Must be the player's own, and list the type in `builds`. Without one, any type is accepted
   * except one that the catalog offers only by training or upgrading.
   */
  readonly builder?: EntityId | undefined
}

/** The last argument of {@link Production.revive}. The job has the hero's id. */
export interface ReviveOptions extends Pick<OrderOptions, 'tag'> {
  /** The hero's level, from 1, which sets the price. Default: 1. */
  readonly level?: number | undefined
}

/**
 * What {@link Production.count} counts: finished ones that are `'live'`; those and the ones that
 * upgraded from it, which meet a `'requirement'`; or live, queued and revivable, as for a `'limit'`.
 */
export type Counting = 'live' | 'requirement' | 'limit'

/** A dead hero who can come back. */
export interface RevivableHero {
  /** The id that the hero had, and will have. */
  readonly id: EntityId
  /** The hero's unit type. */
  readonly type: string
  /** Whether a revival is already queued. */
  readonly reviving: boolean
}

/** One job, as every event reports it. */
export interface JobEvent<Resource extends string = string> {
  /** The job's id. A unit, site or revived hero has the same one. */
  readonly id: EntityId
  /** What sort of job it is. */
  readonly kind: JobKind
  /** The unit type or research that it makes. */
  readonly type: string
  /** The player it is for. */
  readonly owner: number
  /** Whose queue it is in. For construction it is the builder, if one was named. */
  readonly producer: EntityId | undefined
  /** What was charged for it. */
  readonly paid: Cost<Resource>
  /** The level of a research or of a revived hero. */
  readonly level: number | undefined
  /** The order's tag. */
  readonly tag: Json | undefined
  /** The game time in ms at which it happened, even part-way through a step. */
  readonly time: number
}

/** A job that reached the head of its queue and has to wait for food. */
export interface BlockedEvent<Resource extends string = string> extends JobEvent<Resource> {
  /** What is lacking. */
  readonly reason: FoodShortage
}

/** What ended a job: `cancel` or `cancelItem`, or the method of this name. */
export type CancelCause = 'cancel' | 'remove' | 'sell' | 'transfer' | 'add'

/** A job that ended unfinished. */
export interface CancelledEvent<Resource extends string = string> extends JobEvent<Resource> {
  /** What went back to `payer`. */
  readonly refund: Cost<Resource>
  /** The player who paid. It is `owner`, except for a site that has changed hands. */
  readonly payer: number
  /** What ended it. */
  readonly cause: CancelCause
}

/** The events of a {@link Production}. Each fires once its change is whole. */
export interface ProductionEvents<Resource extends string = string> {
  /** An order was accepted and paid for. */
  queued: [job: JobEvent<Resource>]
  /** A job is at the head of its queue and has its food. */
  started: [job: JobEvent<Resource>]
  /** A job is at the head of its queue and lacks food. It fires once for each job. */
  blocked: [job: BlockedEvent<Resource>]
  /** A job is done, and what it made already counts. */
  completed: [job: JobEvent<Resource>]
  /** A job ended unfinished. */
  cancelled: [job: CancelledEvent<Resource>]
  /** This producer's view may have changed; with no producer, anyone's may have. */
  change: [producer?: EntityId]
}
