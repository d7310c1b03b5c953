import { Clock, DeadlineHeap, Dispatcher, Registry } from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import type { GameTimer } from './game-timer'
import type { Timer } from './types'

export const mostTimers = 4_000_000

/** The shortest period, in ms. It is what bounds the expiries in one step. */
export const shortestPeriod = 0.1

/** Something that shows timers, and so must hear when they or the clock have moved. */
export interface Follower {
  /** Catches up, and posts its own events. */
  follow(): void
  /** Every timer, and the clock, may have jumped. */
  invalidateAll(): void
}

interface Messages {
  expired: [timer: Timer]
  /** A follower's event. One queue for all keeps them in order and under one guard. */
  change: [emit: () => void]
}

/** The state that timers, their owner and their dialogs share. */
export class Scheduler {
  readonly clock = new Clock()
  readonly heap = new DeadlineHeap<GameTimer>()
  readonly registry = new Registry<GameTimer>('timer', mostTimers)
  readonly followers: Follower[] = []
  readonly events: Dispatcher<Messages>
  /** Counts starts, to order timers with one deadline. */
  nextOrder = 1
  /** The shortest timeout, in ms, that a start may have now. */
  shortestTimeout = 0
  /** In an `expired` listener, the part of a µs that rounding took from that deadline. */
  #carry: number | undefined

  constructor(owner: { emit(name: never, ...args: never): unknown }) {
    this.events = new Dispatcher(
      new EventEmitter<Messages>()
        .on('expired', (timer) => this.events.relay(owner, 'expired', timer))
        .on('change', (emit) => emit()),
    )
  }

  /** The part of a µs that the clock leaves out of the present. A start counts from there. */
  get fraction(): number {
    return this.#carry ?? this.clock.fraction
  }

  advance(ms: number): void {
    const { clock, heap, events } = this
    events.checkIdle('advance')
    const end = clock.beginStep(ms)
    if (heap.nextDeadline <= end) events.transaction(() => this.#expireUntil(end))
    else this.#arrive(end)
    events.finish()
  }

  /** Lets the followers catch up with a change. */
  lead(): void {
    for (const follower of this.followers) follower.follow()
  }

  #expireUntil(end: number): void {
    const { clock, heap, events } = this
    for (let timer = heap.due(end); timer; timer = heap.due(end)) {
      clock.micros = timer.time
      this.#carry = timer.carry
      // Instant timers that start instant timers would never let the step end.
      this.shortestTimeout = timer.timeout <= shortestPeriod ? shortestPeriod : 0
      timer.expire()
      events.post('expired', timer)
      events.deliver()
    }
    this.shortestTimeout = 0
    this.#carry = undefined
    this.#arrive(end)
  }

  #arrive(end: number): void {
    this.clock.micros = end
    this.lead()
  }
}
