import { type EntityId, keepIfSame, toMillis } from '@rtskit/common'
import type { JobKind } from './catalog/types'
import { durationOf, type Entity, endOf, hasStarted, isHalted, listJobs, queueOf } from './state'

/** How a queue stands. One that has jobs and is paused, or at speed 0, is `'paused'`. */
export type QueueState = 'idle' | 'working' | 'paused' | 'food-blocked' | 'exit-blocked'

/** One slot of a queue. */
export interface QueueItem {
  /** What {@link Production.cancelItem} takes. */
  readonly id: EntityId
  /** What sort of job it is. */
  readonly kind: JobKind
  /** The unit type or research that it makes. */
  readonly type: string
}

/** A producer's queue, as frozen plain data. A site's one item is its own construction. */
export interface QueueView {
  /** The producer's player. */
  readonly owner: number
  /** The producer's unit type. */
  readonly type: string
  /** How the head stands. */
  readonly state: QueueState
  /** The head first. */
  readonly items: readonly QueueItem[]
  /** When the head would have begun at the present speed, in ms; 0 if idle or food-blocked. */
  readonly startsAt: number
  /** When the head ends if it runs on, in ms; 0 if idle or food-blocked. */
  readonly endsAt: number
  /** Where the bar stands while it is not moving, from 0 to 1. Use {@link progressAt}. */
  readonly heldProgress: number
  /** Work done in each ms of game time. */
  readonly speed: number
  /** Whether it is paused, even with nothing queued. */
  readonly paused: boolean
  /** Whether each trained unit is ordered again. */
  readonly repeat: boolean
}

/** How far the head is at game time `now` (ms), from 0 to 1, in every state. No view gives 0. */
export function progressAt(view: QueueView | undefined, now: number): number {
  if (view?.state !== 'working') return view?.heldProgress ?? 0
  const { startsAt, endsAt } = view
  return now >= endsAt ? 1 : now > startsAt ? (now - startsAt) / (endsAt - startsAt) : 0
}

function buildView(entity: Entity): QueueView {
  // Looking must not give an entity a queue, which would then be saved.
  const queue = entity.queue ?? queueOf({ ...entity })
  const { head, phase, left, speed, paused, repeat } = queue
  const state = head && isHalted(queue) ? 'paused' : phase
  const time = head?.time ?? 0
  const started = hasStarted(queue)
  const end = endOf(queue)
  return Object.freeze({
    owner: entity.player.number,
    type: entity.type.name,
    state,
    items: Object.freeze(
      listJobs(queue).map(({ id, kind, tech }) => Object.freeze({ id, kind, type: tech.name })),
    ),
    startsAt: started ? toMillis(end - durationOf(queue, time)) : 0,
    endsAt: started ? toMillis(end) : 0,
    heldProgress: started && state !== 'working' ? 1 - (left && left / time) : 0,
    speed,
    paused,
    repeat,
  })
}

export function viewOf(entity: Entity): QueueView {
  if (entity.stale || !entity.view) entity.view = keepIfSame(entity.view, buildView(entity))
  entity.stale = false
  return entity.view
}
