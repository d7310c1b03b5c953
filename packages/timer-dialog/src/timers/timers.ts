import {
  checkRecord,
  checkSpelling,
  copyJson,
  type Json,
  type JsonLike,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { loadTimers, saveTimers } from '../snapshot/timers'
import { GameTimer } from './game-timer'
import { TimersState } from './timers-state'
import type { Timer, TimerOptions, TimersEvents, TimersSnapshot } from './types'

const timerKeys: KnownKeys<TimerOptions> = {
  tag: ['string', 'number', 'boolean', 'array', 'object'],
}

const states = new WeakMap<object, TimersState<GameTimer>>()

/** Returns the private state of a `Timers`, for the dialogs that show its timers. */
export function stateOf(timers: object): TimersState<GameTimer> {
  return states.get(timers) ?? reject('timers', 'a Timers object', timers)
}

/**
 * Timers on game time. They expire by deadline and then in the order in which they were started,
 * whatever the size of the steps. Timers that are not yet due add nothing to the cost of a step.
 *
 * @typeParam Tag - The type of the timers' tags. It must be JSON data, and can be an `interface`.
 * @example
 * ```ts
 * import { Timers } from '@rtskit/timer-dialog'
 *
 * const timers = new Timers()
 * timers.on('expired', ({ tag }) => console.log(tag, timers.now))
 * const timer = timers.create({ tag: 'wave' })
 * timer.start(1000, { periodic: true })
 * ```
 */
export class Timers<Tag extends JsonLike<Tag> = Json> extends EventEmitter<TimersEvents<Tag>> {
  readonly #state = new TimersState<GameTimer>(this)

  /** Game time starts at 0. */
  constructor() {
    super()
    states.set(this, this.#state)
  }

  /** Game time in ms. In an `expired` listener it is that timer's deadline. */
  get now(): number {
    return this.#state.clock.now
  }

  /** The game time in ms at which the next timer expires, or `Infinity` if none is running. */
  get nextDue(): number {
    return toMillis(this.#state.nextDue())
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return { events: this.#state.events, stepping: this.#state }
  }

  /** How many timers there are. One that has expired counts until it is destroyed. */
  get size(): number {
    return this.#state.registry.items.size
  }

  /**
   * Makes an idle timer.
   *
   * @returns The new timer.
   * @throws If the tag is not JSON data, or there are already 4,000,000 timers.
   * @example
   * ```ts continued Timers
   * timers.create({ tag: { attack: 'north' } }).start(30_000)
   * ```
   */
  create(options: TimerOptions<Tag> = {}): Timer<Tag> {
    checkRecord(options, 'options')
    checkSpelling(options, timerKeys, 'options')
    const tag = options.tag === undefined ? undefined : copyJson(options.tag, 'tag')
    const { registry, events } = this.#state
    events.checkWritable()
    return registry.add(new GameTimer(this.#state, registry.newId(), tag)) as Timer<Tag>
  }

  /** Returns the timer with this id, unless it has been destroyed. */
  get(id: number): Timer<Tag> | undefined {
    return this.#state.registry.get(id) as Timer<Tag> | undefined
  }

  /** Returns every timer, oldest first, in a new array. */
  all(): Timer<Tag>[] {
    return [...this.#state.registry.items.values()] as Timer<Tag>[]
  }

  /**
   * Moves game time on by `ms`, and emits `expired` for each deadline on the way.
   *
   * @throws If `ms` is negative or not finite, or if it is called from a listener.
   * @example
   * ```ts continued Timers
   * timers.advance(2500) // wave 1000, wave 2000
   * ```
   */
  advance(ms: number): void {
    this.#state.advance(ms)
  }

  /**
   * Returns the whole state as plain data.
   *
   * @returns Plain data that survives `JSON.stringify`.
   * @example
   * ```ts continued Timers
   * const file = JSON.stringify(timers.snapshot())
   * ```
   */
  snapshot(): TimersSnapshot {
    return saveTimers(this.#state)
  }

  /**
   * Returns to a snapshot. Restore any dialogs next. If the value is not a valid snapshot of
   * timers, nothing changes and the error names the path of the fault.
   *
   * @throws If the snapshot is damaged. Then nothing has changed.
   * @example
   * ```ts continued Timers
   * const file = JSON.stringify(timers.snapshot())
   * timers.restore(JSON.parse(file))
   * ```
   */
  restore(snapshot: unknown): void {
    const state = this.#state
    state.events.checkIdle('restore')
    loadTimers(state, snapshot)
    for (const observer of state.observers) observer.invalidateAll()
    state.commit()
  }
}
