import type { EntityId } from '@rtskit/common/host'
import type { Catalog } from '../catalog/definitions'
import type { OrderName, UnitName } from '../catalog/names'
import type { JobId } from '../events/events'
import type { JobKind } from '../kinds/kind-names'

/** What a queue is doing. One that has jobs and is paused, or at speed 0, is `'paused'`. */
export type QueueState = 'idle' | 'working' | 'paused' | 'food-blocked' | 'exit-blocked'

/** One slot of a queue. */
export interface QueueItem<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** What {@link Production.cancelItem} takes. */
  readonly id: JobId<Id>
  /** What kind of job it is. */
  readonly kind: JobKind
  /** The unit type or research that it makes. */
  readonly type: OrderName<Content>
}

/** A producer's queue, as frozen plain data. A site's one item is its own construction. */
export interface QueueView<Content extends Catalog = Catalog, Id extends EntityId = EntityId> {
  /** The producer's player. */
  readonly owner: number
  /** The producer's unit type. */
  readonly type: UnitName<Content>
  /** What the first job, the head, is doing. */
  readonly state: QueueState
  /** The head first. */
  readonly items: readonly QueueItem<Content, Id>[]
  /** When the head would have begun at the present speed, in ms; 0 if idle or food-blocked. */
  readonly startsAt: number
  /** When the head ends if it runs on, in ms; 0 if idle or food-blocked. */
  readonly endsAt: number
  /** The progress while the head is not working, from 0 to 1. Use {@link progressAt}. */
  readonly heldProgress: number
  /** Work done in each ms of game time. */
  readonly speed: number
  /** Whether it is paused, even with nothing queued. */
  readonly paused: boolean
  /** Whether each trained unit is ordered again. */
  readonly repeat: boolean
}

/** How far the head is at game time `now` (ms), from 0 to 1, in every state. With no view it is 0. */
export function progressAt(view: QueueView | undefined, now: number): number {
  if (view?.state !== 'working') return view?.heldProgress ?? 0
  const { startsAt, endsAt } = view
  if (now >= endsAt) return 1
  return now > startsAt ? (now - startsAt) / (endsAt - startsAt) : 0
}
