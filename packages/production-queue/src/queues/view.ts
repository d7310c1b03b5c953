import type { EntityId } from '@rtskit/common/host'
import type { Catalog } from '../catalog/definitions'
import type { OrderName, QueueName, UnitName } from '../catalog/names'
import type { JobId } from '../events/events'
import type { JobKind } from '../kinds/kind-names'

/**
 * What one job is doing. `'waiting'` means that it has no lane, and `'ready'` that it waits for
 * `release`. Any other job is `'paused'` while its queue is paused or its speed is 0.
 */
export type ItemState =
  'waiting' | 'working' | 'paused' | 'food-blocked' | 'resource-blocked' | 'exit-blocked' | 'ready'

/** What the first job of a queue is doing, or `'idle'` if there is none. */
export type QueueState = 'idle' | Exclude<ItemState, 'waiting'>

/** One slot of a queue. */
export interface QueueItem<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** What {@link Production.cancelItem} takes. */
  readonly id: JobId<Id>
  /** What kind of job it is. */
  readonly kind: JobKind
  /** The unit type or research that it makes. */
  readonly type: OrderName<Content>
  /** How many units it makes. It is 1 for any job but training. */
  readonly count: number
  /** The level of a research or of a revived hero. Other jobs have none. */
  readonly level?: number
  /** What it is doing. */
  readonly state: ItemState
  /** When it would have begun at the present speed, in ms. It is 0 whenever `endsAt` is. */
  readonly startsAt: number
  /** When it ends if it runs on, in ms. It is 0 if it has not started, or its payment is stopped. */
  readonly endsAt: number
  /** Its progress while it is not working, from 0 to 1. Use {@link progressAt}. */
  readonly heldProgress: number
}

/** A producer's queue, as frozen plain data. A site's one item is its own construction. */
export interface QueueView<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** The producer's player. */
  readonly owner: number
  /** The producer's unit type, or the name of a shared queue. */
  readonly type: UnitName<Content> | QueueName<Content>
  /** What the first job, the head, is doing. */
  readonly state: QueueState
  /** The head first. */
  readonly items: readonly QueueItem<Content, Id>[]
  /** The head's `startsAt`, or 0 if the queue is idle. */
  readonly startsAt: number
  /** The head's `endsAt`, or 0 if the queue is idle. */
  readonly endsAt: number
  /** The progress while the head is not working, from 0 to 1. Use {@link progressAt}. */
  readonly heldProgress: number
  /** Work done in each ms of game time, before modifiers. A shared queue's buildings count. */
  readonly speed: number
  /** Whether it is paused, even with nothing queued. */
  readonly paused: boolean
  /** Whether each trained unit is ordered again. */
  readonly repeat: boolean
}

/**
 * How far the job in a slot is at game time `now` (ms), in every state. The head is in slot 0.
 *
 * @returns A number from 0 to 1. It is 0 if there is no view, or no job in that slot.
 */
export function progressAt(view: QueueView | undefined, now: number, slot = 0): number {
  const job = slot === 0 ? view : view?.items[slot]
  if (job?.state !== 'working') return job?.heldProgress ?? 0
  const { startsAt, endsAt } = job
  if (now >= endsAt) return 1
  return now > startsAt ? (now - startsAt) / (endsAt - startsAt) : 0
}
