import { type Appointment, type EntityId, floorMicros, type Json } from '@rtskit/common'
import type { Tech } from './catalog/tech'
import type { Cost, JobKind } from './catalog/types'
import type { Quote } from './cost'
import type { Player } from './player'
import type { QueueState, QueueView } from './view'

// Every time in this file is in microseconds.

/** A unit or building. `'queued'` and `'fallen'` ones are not in the host's world. */
export interface Entity {
  readonly id: EntityId
  /** What the treasury knows it by. */
  key: EntityId
  player: Player
  type: Tech
  status: 'queued' | 'site' | 'live' | 'fallen'
  /** What it has upgraded from, if anything. */
  earlier: readonly Tech[] | undefined
  /** For itself and its upgrades. */
  paid: Cost
  /** The job that is training, constructing or reviving it. */
  job: Job | undefined
  /** Made when first needed. A site's holds its own construction. */
  queue: Queue | undefined
  view: QueueView | undefined
  /** Whether `view` may be out of date. */
  stale: boolean
}

/** What someone asks for, with the price and level that apply to it. */
export interface Order extends Quote {
  readonly kind: JobKind
  readonly tech: Tech
  readonly player: Player
  readonly level: number | undefined
}

/** An order that was paid for, by its `player`. */
export interface Job extends Order {
  readonly id: EntityId
  readonly queue: Queue
  /** What it makes; nothing for research and upgrades. */
  readonly entity: Entity | undefined
  /** As events report it. */
  readonly producer: EntityId | undefined
  readonly tag: Json | undefined
  /** The world's `instant` when it was ordered. */
  readonly instant: number
  /** The one behind it in its queue. */
  next: Job | undefined
}

/** One producer's jobs. It waits in the world's agenda or in a food line, never in both. */
export interface Queue extends Appointment<Queue> {
  readonly entity: Entity
  /** The jobs are a linked list, which takes far less memory than an array for each queue. */
  head: Job | undefined
  last: Job | undefined
  length: number
  /** How the head stands, whether or not the queue is paused. */
  phase: Exclude<QueueState, 'paused'>
  speed: number
  paused: boolean
  repeat: boolean
  /** The head's work that was left at the time `since`. */
  left: number
  since: number
  /** The part of a microsecond after `since` at which the job before the head really ended. */
  lag: number
  /** When a blocked exit is next tried. */
  retryAt: number
  /** Taken when the head starts or blocks. The lower of two goes first. */
  ticket: number
}

export function createEntity(
  id: EntityId,
  player: Player,
  type: Tech,
  status: Entity['status'],
  paid: Cost,
): Entity {
  return {
    id,
    key: id,
    player,
    type,
    status,
    earlier: undefined,
    paid,
    job: undefined,
    queue: undefined,
    view: undefined,
    stale: true,
  }
}

export function queueOf(entity: Entity): Queue {
  entity.queue ??= {
    heapIndex: -1,
    dueAt: 0,
    lane: 0,
    before: undefined,
    after: undefined,
    entity,
    head: undefined,
    last: undefined,
    length: 0,
    phase: 'idle',
    speed: 1,
    paused: false,
    repeat: false,
    left: 0,
    since: 0,
    lag: 0,
    retryAt: 0,
    ticket: 0,
  }
  return entity.queue
}

/** Adds a queue's jobs, the head first, to a list. */
export function listJobs(queue: Queue | undefined, jobs: Job[] = []): Job[] {
  for (let job = queue?.head; job; job = job.next) jobs.push(job)
  return jobs
}

/** Whether the host's world has it: finished, or under construction. */
export function isPresent(entity: Entity | undefined): entity is Entity {
  return entity?.status === 'live' || entity?.status === 'site'
}

/** Whether its head has its food. */
export function hasStarted({ phase }: Queue): boolean {
  return phase === 'working' || phase === 'exit-blocked'
}

export function isHalted(queue: Queue): boolean {
  return queue.paused || queue.speed === 0
}

/** How long some work takes. A queue at speed 0 reports its times as if at speed 1. */
export function durationOf(queue: Queue, work: number): number {
  return floorMicros(work / (queue.speed || 1))
}

/** When a working head ends, rounded down. */
export function endOf(queue: Queue): number {
  return queue.since + floorMicros(queue.lag + queue.left / (queue.speed || 1))
}

/** Moves `since` to the present. The lag counts only in the microsecond in which it arose. */
export function moveSince(queue: Queue, now: number): void {
  if (now !== queue.since) queue.lag = 0
  queue.since = now
}

/** Whether it ends with a unit coming out. Only these jobs wait for food or for an exit. */
export function makesUnit({ kind }: Order): boolean {
  return kind === 'train' || kind === 'revive'
}

/** Bounded, so that every deadline is finite. */
export function isSpeed(value: unknown): boolean {
  return value === 0 || (typeof value === 'number' && value >= 0.001 && value <= 1e6)
}
