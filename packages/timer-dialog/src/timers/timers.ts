import {
  checkRecord,
  checkSpelling,
  copyJson,
  type Json,
  type KnownKeys,
  reject,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { GameTimer } from './game-timer'
import { Scheduler } from './scheduler'
import { load, save, type TimersSnapshot } from './snapshot'
import type { Timer, TimerOptions, TimersEvents } from './types'

const timerKeys: KnownKeys<TimerOptions> = {
  tag: ['string', 'number', 'boolean', 'array', 'object'],
}

const schedulers = new WeakMap<object, Scheduler>()

/** How dialogs reach the state behind the timers that they were given. */
export function schedulerOf(timers: object): Scheduler {
  return schedulers.get(timers) ?? reject('timers', 'a Timers', timers)
}

/**
 * Timers on game time. They expire by deadline and then in the order in which they were started,
 * whatever the size of the steps. Timers that are not yet due add nothing to a step.
 *
 * @typeParam Tag - The type of the timers' tags, which must be JSON data.
 * @example
 * ```ts
 * const timers = new Timers()
 * timers.on('expired', (timer) => console.log(timer.tag, timers.now))
 * timers.create({ tag: 'wave' }).start(1000, { periodic: true })
 * timers.advance(2500) // wave 1000, wave 2000
 * ```
 */
export class Timers<Tag extends Json = Json> extends EventEmitter<TimersEvents<Tag>> {
  readonly #scheduler = new Scheduler(this)

  /** Game time starts at 0. */
  constructor() {
    super()
    schedulers.set(this, this.#scheduler)
  }

  /** Game time in ms. In an `expired` listener it is that timer's deadline. */
  get now(): number {
    return this.#scheduler.clock.now
  }

  /** How many timers there are. One that has expired counts until it is destroyed. */
  get size(): number {
    return this.#scheduler.registry.items.size
  }

  /** Makes an idle timer. There can be 4,000,000 at once. */
  create(options: TimerOptions<Tag> = {}): Timer<Tag> {
    checkRecord(options, 'options')
    checkSpelling(options, timerKeys, 'options')
    const tag = options.tag === undefined ? undefined : copyJson(options.tag, 'tag')
    const { registry, events } = this.#scheduler
    events.checkWritable()
    return registry.add(new GameTimer(this.#scheduler, registry.newId(), tag)) as Timer<Tag>
  }

  /** The timer with this id, unless it has been destroyed. */
  get(id: number): Timer<Tag> | undefined {
    return this.#scheduler.registry.get(id) as Timer<Tag> | undefined
  }

  /** Every timer, oldest first, in a new array. */
  all(): Timer<Tag>[] {
    return [...this.#scheduler.registry.items.values()] as Timer<Tag>[]
  }

  /** Moves game time on by `ms`, and emits `expired` for each deadline on the way. */
  advance(ms: number): void {
    this.#scheduler.advance(ms)
  }

  /** The whole state, as plain data. */
  snapshot(): TimersSnapshot {
    return save(this.#scheduler)
  }

  /**
   * Returns to a snapshot; restore any dialogs next. Anything but a snapshot of timers throws,
   * naming the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const scheduler = this.#scheduler
    scheduler.events.checkIdle('restore')
    load(scheduler, snapshot)
    for (const follower of scheduler.followers) follower.invalidateAll()
    scheduler.lead()
    scheduler.events.finish()
  }
}
