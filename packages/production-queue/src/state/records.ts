import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Appointment } from '@rtskit/common/time'
import type { Cost } from '../catalog/definitions'
import type { CheckedPrice, PartialPrice } from '../catalog/price'
import type { CheckedEffect, Tech } from '../catalog/tech'
import type { JobKind } from '../kinds/kind-names'
import type { QueueView } from '../queues/view'
import type { Linked, LinkedList } from './linked-list'

// The records that make up a production's state. They are in one file because they refer to each
// other. Every time is in microseconds.

/** Something that modifiers can be set on. */
export interface ModifierScope {
  /** For a player, these include the effects of research. It is `undefined` if there are none. */
  modifiers: Set<CheckedEffect> | undefined
}

export interface Player extends ModifierScope {
  readonly number: number
  /** By tech index. Each is made when it is first needed. */
  readonly tallies: Tally[]
  /** Heroes who can be revived, in the order in which they fell. */
  readonly fallen: Set<Entity>
  /** By the index of the queue's type. Each is made when it is first needed. */
  readonly sharedQueues: SharedQueue[]
  /** A site that a removed player paid for refunds them nothing. Their number may be used again. */
  isRemoved: boolean
}

/** One player's counts and settings for one unit type, group or research. */
export interface Tally {
  readonly tech: Tech
  /** How many are finished and alive. For a research, its level. */
  live: number
  /** How many live entities have upgraded from it, and are not in `live`. */
  upgradedFrom: number
  /** How many are live, queued or revivable. For a research, how many levels are queued. */
  towardLimit: number
  /** What the host has set in place of the catalog's limit. */
  limit: number | undefined
  /** What the host has set in place of the catalog's price. */
  price: PartialPrice | undefined
  /** The player's entities of exactly this type, whatever their status. */
  readonly entities: LinkedList<Entity>
  /** The player's jobs that make it. The levels of a research are in their order. */
  readonly jobs: LinkedList<Job>
  /** What the treasury knows a research by, while its level yields or stores something. */
  key: EntityId | undefined
}

/** Something that `view(id)` can show. It keeps its latest view. */
export interface QueueHolder extends ModifierScope {
  readonly id: EntityId
  /** An older entity has a lower one. Those of shared queues are below 0. */
  readonly serial: number
  player: Player
  type: Tech
  /** Made when it is first needed. A site's queue holds its own construction. */
  queue: Queue | undefined
  view: QueueView | undefined
  isViewStale: boolean
}

/** One player's queue for the units that name it, whichever building they are ordered at. */
export interface SharedQueue extends QueueHolder {
  /** The player's finished buildings that train any of its units. */
  readonly buildings: Set<Entity>
}

/** A unit or building. */
export interface Entity extends QueueHolder, Linked<Entity> {
  /** What the treasury knows it by. */
  readonly key: EntityId
  /** Only a `'site'` or a `'live'` entity is in the host's world. */
  status: 'queued' | 'site' | 'live' | 'fallen' | 'deleted'
  /** The types that it has upgraded from, if any. */
  earlierTypes: readonly Tech[] | undefined
  /** What was paid for it and for its upgrades. */
  paid: Cost
  /** The job that has its id, and is training, constructing or reviving it. */
  job: Job | undefined
}

/** The `count` and `price` options of an order. A repeat uses them again. */
export interface Terms {
  readonly count: number
  readonly price: PartialPrice | undefined
}

/** What a player asks for, with the price and level that apply. It may still be refused. */
export interface Order {
  readonly kind: JobKind
  readonly tech: Tech
  readonly player: Player
  price: CheckedPrice
  /** How many units it makes. */
  count: number
  terms: Terms | undefined
  /** The shared queue that it would join. */
  shared: SharedQueue | undefined
  readonly level: number | undefined
  /** Where it is ordered: a producer or a builder. */
  readonly producer: Entity | undefined
  /** The entity that it would make, if that exists already, as a fallen hero does. */
  readonly entity: Entity | undefined
}

/**
 * How far a job's payment has come. `'due'` is a repeat that pays in full when it gets a lane.
 * `'progressive'` pays as it works, and is `'drawing'` from when it first works until it is done.
 */
export type PaymentState = 'paid' | 'due' | 'progressive' | 'drawing'

/** What an earlier owner has paid toward a site that pays as it is built. */
interface Deposit {
  readonly payer: Player
  readonly paid: Cost
}

/** An order that was accepted. */
export interface Job extends Linked<Job> {
  readonly id: EntityId
  /** What the treasury knows its payment by, while it is `'drawing'`. */
  key: EntityId | undefined
  readonly kind: JobKind
  readonly tech: Tech
  readonly level: number | undefined
  /** What it costs in all, and how much work it takes. */
  readonly price: CheckedPrice
  payment: PaymentState
  /** What has been paid for it, including deposits, but not what a payment is still drawing. */
  paid: Cost
  payer: Player
  deposits: readonly Deposit[] | undefined
  terms: Terms | undefined
  /** How many units it makes. */
  count: number
  readonly queue: Queue
  /** The entity that does the work. A site needs none. */
  producer: Entity | undefined
  /** The producer or builder, as events report it. A builder may be gone by then. */
  producerId: EntityId | undefined
  /** The entity that it makes, which has the same id. Research and upgrades make none. */
  readonly entity: Entity | undefined
  /** The units that it makes after the first. */
  moreUnits: readonly Entity[] | undefined
  readonly tag: Json | undefined
  /** The number of the moment in which it was ordered. See `Moments`. */
  readonly moment: number
  /** It has none until it first gets a lane. */
  progress: Progress | undefined
  /** Its neighbours in its queue. */
  previous: Job | undefined
  next: Job | undefined
}

/** What a job is doing, whether or not it is paused. A `'waiting'` one has lost its lane. */
export type Phase =
  'working' | 'food-blocked' | 'resource-blocked' | 'exit-blocked' | 'ready' | 'waiting'

/** How far a job has come. It waits for one thing only: a time, food or money. */
export interface Progress extends Appointment<Progress> {
  job: Job
  phase: Phase
  /** The speed of its queue, times that of every modifier that covers it. */
  speed: number
  /** Whether it makes no progress, because its queue is paused or its speed is 0. */
  isHalted: boolean
  /** The work that was left at the time `since` or, while it is drawing, when that began. */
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
  /** The producer, site or shared queue whose view shows it. */
  readonly holder: QueueHolder
  /** The same as `holder`, if that is a shared queue. */
  readonly shared: SharedQueue | undefined
  /** The jobs are a linked list, which takes far less memory than an array for each queue. */
  head: Job | undefined
  last: Job | undefined
  length: number
  speed: number
  paused: boolean
  repeat: boolean
  /** If its view shows a payment: the state of the payer's paces that it was built with. */
  viewPaces: number | undefined
  /** Left by the last job that had progress, until the next one takes it over. */
  spareProgress: SpareProgress | undefined
}
