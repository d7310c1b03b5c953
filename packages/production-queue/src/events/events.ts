import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Catalog, Cost } from '../catalog/definitions'
import type { ResearchName, UnitName } from '../catalog/names'
import type { FoodShortage } from '../treasury/treasury'

/** The id of any job. A research or upgrade with no `id` in its order gets one like `'job-1'`. */
export type JobId<Id extends EntityId = EntityId> = Id | `job-${number}`

/** What an event says about a job of any kind. */
export interface JobEventBase<Resource extends string = string, Tag = Json> {
  /** The player it is for. */
  readonly owner: number
  /** What was charged for it. */
  readonly paid: Cost<Resource>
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
  /** Whose queue it is in. For construction it is the builder, if the order named one. */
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

/** A job that reached the head of its queue and has to wait for food. */
export type BlockedEvent<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
  Tag = Json,
> = JobEvent<Resource, Content, Id, Tag> & {
  /** What is lacking. */
  readonly reason: FoodShortage
}

/** What ended a job. `'cancel'` stands for `cancel` or `cancelItem`; the others name a method. */
export type CancelCause = 'cancel' | 'remove' | 'sell' | 'transfer' | 'add'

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
  /** An order was accepted and paid for. */
  queued: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job is at the head of its queue and has its food. */
  started: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job is at the head of its queue and lacks food. It fires once for each job. */
  blocked: [job: BlockedEvent<Resource, Content, Id, Tag>]
  /** A job is done, and what it made already counts. */
  completed: [job: JobEvent<Resource, Content, Id, Tag>]
  /** A job ended unfinished. */
  cancelled: [job: CancelledEvent<Resource, Content, Id, Tag>]
  /** This producer's view may have changed. With no producer, any view may have changed. */
  change: [producer?: Id]
}
