import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Appointment } from '@rtskit/common/time'
import type { Cost } from '../catalog/definitions'
import type { CheckedPrice, PartialPrice } from '../catalog/price'
import type { Tech } from '../catalog/tech'
import type { JobKind } from '../kinds/kind-names'
import type { QueueView } from '../queues/view'

// The records that make up a production's state. They are in one file because they refer to each
// other. Every time is in microseconds.

export interface Player {
  readonly number: number
  /** By tech index. Each is made when it is first needed. */
  readonly tallies: Tally[]
  /** Heroes who can be revived, in the order in which they fell. */
  readonly fallen: Set<Entity>
}

/** One player's counts and settings for one unit type, group or research. */
export interface Tally {
  readonly tech: Tech
  /** How many are finished and alive. For a research, its level. */
  live: number
  /** How many live entities have upgraded from it, and are not in `live`. */
  upgradedFrom: number
  /** How many are live, queued or revivable. For a research, 1 while it is queued. */
  towardLimit: number
  /** What the host has set in place of the catalog's limit. */
  limit: number | undefined
  /** What the host has set in place of the catalog's price. */
  price: PartialPrice | undefined
}

/** Something that `view(id)` can show. It keeps its latest view. */
export interface ViewHolder {
  readonly id: EntityId
  view: QueueView | undefined
  isViewStale: boolean
}

/** A unit or building. */
export interface Entity extends ViewHolder {
  /** What the treasury knows it by. */
  readonly key: EntityId
  /** An older entity has a lower one. */
  readonly serial: number
  player: Player
  type: Tech
  /** Only a `'site'` or a `'live'` entity is in the host's world. */
  status: 'queued' | 'site' | 'live' | 'fallen' | 'deleted'
  /** The types that it has upgraded from, if any. */
  earlierTypes: readonly Tech[] | undefined
  /** What was paid for it and for its upgrades. */
  paid: Cost
  /** The job that is training, constructing or reviving it. */
  job: Job | undefined
  /** Made when it is first needed. A site's queue holds its own construction. */
  queue: Queue | undefined
}

/** What a player asks for, with the price and level that apply. It may still be refused. */
export interface Order {
  readonly kind: JobKind
  readonly tech: Tech
  readonly player: Player
  readonly price: CheckedPrice
  readonly level: number | undefined
  /** Where it is ordered: a producer or a builder. */
  readonly producer: Entity | undefined
  /** The entity that it would make, if that exists already, as a fallen hero does. */
  readonly entity: Entity | undefined
}

/** An order that was accepted. */
export interface Job {
  readonly id: EntityId
  readonly kind: JobKind
  readonly tech: Tech
  readonly level: number | undefined
  /** What it costs in all, and how much work it takes. */
  readonly price: CheckedPrice
  /** What `payer` has paid for it so far. A refund is a share of this. */
  paid: Cost
  readonly payer: Player
  readonly queue: Queue
  /** The entity that does the work. A site needs none. */
  readonly producer: Entity | undefined
  /** The producer or builder, as events report it. A builder may be gone by then. */
  readonly producerId: EntityId | undefined
  /** The entity that it makes, which has the same id. Research and upgrades make none. */
  readonly entity: Entity | undefined
  readonly tag: Json | undefined
  /** The number of the moment in which it was ordered. See `Moments`. */
  readonly moment: number
  /** It has none while it waits behind another job. */
  progress: Progress | undefined
  /** Its neighbours in its queue. */
  previous: Job | undefined
  next: Job | undefined
}

/** What a job at the head of its queue is doing, whether or not the queue is paused. */
export type Phase = 'working' | 'food-blocked' | 'exit-blocked'

/** How far a job has come. It waits either for a time or for food, never for both. */
export interface Progress extends Appointment<Progress> {
  job: Job
  phase: Phase
  /** The work that was left at the time `since`. */
  left: number
  since: number
  /** The part of a microsecond after `since` at which the work really began. */
  lag: number
  /** When a blocked exit is next tried. */
  retryAt: number
  /** Taken when the job starts or is blocked. In a tie, the lower ticket goes first. */
  ticket: number
}

/**
 * The progress record of a job that has ended. The next job uses it again, which is faster than
 * making one. If that job starts at the time `since`, it keeps `lag`, so rounding does not build up.
 */
export interface SpareProgress extends Omit<Progress, 'job'> {
  job: Job | undefined
}

/** A list of jobs, and the pace at which they are done. */
export interface Queue {
  /** The player whose food its jobs use, and who gets what they make. */
  owner: Player
  /** The producer or site whose view shows it. */
  readonly holder: ViewHolder
  /** The jobs are a linked list, which takes far less memory than an array for each queue. */
  head: Job | undefined
  last: Job | undefined
  length: number
  speed: number
  paused: boolean
  repeat: boolean
  /** Left by the last job that had progress, until the next one takes it over. */
  spareProgress: SpareProgress | undefined
}
