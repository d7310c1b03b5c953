import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Catalog, Cost } from '../catalog/definitions'
import type { ResearchName, SharedQueueId, UnitName } from '../catalog/names'
import type { FoodShortage } from '../treasury/treasury'

/** The id of any job. A research or upgrade with no `id` in its order gets one like `'job-1'`. */
export type JobId<Id extends EntityId = EntityId> = Id | `job-${number}`

/** What an event says about a job of any kind. */
export interface JobEventBase<Resource extends string = string, Tag = Json> {
  /** The player it is for. */
  readonly owner: number
  /**
   * What was charged for it. A job that pays as it works reports this once it is ready, completed
   * or cancelled.
   */
  readonly paid: Cost<Resource>
  /** How many units it makes. It is 1 for any job but training, and in a `completed` event. */
  readonly count: number
  /** The order's tag. */
  readonly tag: Tag | undefined
  /** The game time in ms at which it happened, even part-way through a step. */
  readonly time: number
}

/** The fields of an event whose types depend on the kind of job. */
export interface JobEventFields<Kind, Id, Type, Producer, Level> {
  /** The job's id. A unit, site or revived hero has the same one. */
  readonly id: Id
  /** What kind of job it is. */
  readonly kind: Kind
  /** The unit type or research that it makes. */
  readonly type: Type
  /** The building that does it. For construction it is the builder, if the order named one. */
  readonly producer: Producer
  /** The level of a research or of a revived hero. */
  readonly level: Level
}

/** One job, as every event reports it. Test its `kind` to narrow the other fields. */
export type JobEvent<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> = JobEventBase<Resource, Tag> &
  (
    | JobEventFields<'train', Id, UnitName<Content>, Id, undefined>
    | JobEventFields<'research', JobId<Id>, ResearchName<Content>, Id, number>
    | JobEventFields<'upgrade', JobId<Id>, UnitName<Content>, Id, undefined>
    | JobEventFields<'construct', Id, UnitName<Content>, Id | undefined, undefined>
    | JobEventFields<'revive', Id, UnitName<Content>, Id, number>
  )

/** One thing that a job has made. A job that trains several units has one event for each. */
export type CompletedEvent<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> = JobEvent<Resource, Content, Id, Tag> & {
  /** The job's id. The event's `id` is the unit's own, and is the same for the first unit. */
  readonly job: JobId<Id>
}

/** A job whose turn has come, but which has to wait for food or, on repeat, for money. */
export type BlockedEvent<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> = JobEvent<Resource, Content, Id, Tag> &
  (
    | {
        /** What is lacking. */
        readonly reason: FoodShortage
      }
    | {
        /** What is lacking. */
        readonly reason: 'resource'
        /** The first resource that is lacking. */
        readonly resource: Resource
      }
  )

/**
 * What ended a job. `'cancel'` stands for `cancel` or `cancelItem`. `'unmet'` means that it lost
 * something that it needs, such as a requirement or the level before it. The others name a method.
 */
export type CancelCause =
  'cancel' | 'unmet' | 'remove' | 'sell' | 'transfer' | 'add' | 'removePlayer'

/** A job that ended unfinished. */
export type CancelledEvent<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> = JobEvent<Resource, Content, Id, Tag> & {
  /** What went back to `payer`. */
  readonly refund: Cost<Resource>
  /** The player who paid. It is `owner`, unless the job is a site that has changed owner. */
  readonly payer: number
  /** What ended it. */
  readonly cause: CancelCause
}

/** The events of a {@link Production}. Each fires after its change is complete. */
export interface ProductionEvents<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> {
  /** An order was accepted. */
  queued: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job has a lane and its food, and begins or goes on with its work. */
  started: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job has a lane, but lacks food or money. It fires once for each wait. */
  blocked: [job: BlockedEvent<Resource, Content, Id, Tag>]
  /** A job whose unit has `waitsForRelease` is done, and waits for `release`. */
  ready: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job is done, and what it made already counts. It fires once for each unit. */
  completed: [job: CompletedEvent<Resource, Content, Id, Tag>]
  /** A job ended unfinished. */
  cancelled: [job: CancelledEvent<Resource, Content, Id, Tag>]
  /** This producer's view may have changed. With no producer, any view may have changed. */
  change: [producer?: Id | SharedQueueId<Content>]
}
