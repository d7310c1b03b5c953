import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  checkString,
  type Json,
  type KnownKeys,
  toMicros,
  toMillis,
} from '@rtskit/common'
import { type Scheduler, shortestPeriod } from './scheduler'
import type { StartOptions, Timer, TimerState } from './types'

/** A dialog, as its timer knows it. */
export interface Watcher {
  invalidate(): void
}

const startKeys: KnownKeys<StartOptions> = { periodic: 'boolean', handler: 'string' }

const once: StartOptions = {}

export class GameTimer implements Timer {
  readonly id: number
  tag: Json | undefined
  handler: string | undefined = undefined
  state: TimerState = 'idle'
  periodic = false
  timeout = 0
  destroyed = false
  /** In µs: the deadline when running, what remains when paused, and 0 when idle. */
  time = 0
  /** What rounding the deadline to a µs left over, so that a period of 1000 / 60 cannot drift. */
  carry = 0
  /** When it was started, among all starts. */
  order = 0
  heapIndex = -1
  watchers: Set<Watcher> | undefined = undefined
  readonly #scheduler: Scheduler

  constructor(scheduler: Scheduler, id: number, tag?: Json) {
    this.#scheduler = scheduler
    this.id = id
    this.tag = tag
  }

  get remainingMicros(): number {
    return this.state === 'running' ? this.time - this.#scheduler.clock.micros : this.time
  }

  get remaining(): number {
    return toMillis(this.remainingMicros)
  }

  get elapsed(): number {
    return toMillis(Math.max(0, Math.round(this.timeout * 1000) - this.remainingMicros))
  }

  start(ms: number, options = once): void {
    const scheduler = this.#scheduler
    this.#checkWritable()
    toMicros(ms, 'ms')
    checkRecord(options, 'options')
    checkSpelling(options, startKeys, 'options')
    const { periodic = false, handler } = options
    checkBoolean(periodic, 'periodic')
    if (handler !== undefined) checkString(handler, 'handler')
    this.timeout = Math.max(ms, periodic ? shortestPeriod : scheduler.shortestTimeout)
    this.periodic = periodic
    this.handler = handler
    this.order = scheduler.nextOrder++
    this.carry = scheduler.fraction
    this.#runPeriod()
    this.#commit()
  }

  pause(): void {
    this.#checkWritable()
    if (this.state !== 'running') return
    this.#hold('paused', this.remainingMicros)
    this.#commit()
  }

  resume(): void {
    this.#checkWritable()
    if (this.state !== 'paused') return
    this.#run(this.time)
    this.#commit()
  }

  destroy(): void {
    if (this.destroyed) return
    this.#checkWritable()
    this.#scheduler.registry.destroy(this)
    this.stop()
    this.#commit()
  }

  /** The clock is at its deadline. */
  expire(): void {
    if (this.periodic) this.#runPeriod()
    else this.stop()
    this.#invalidateWatchers()
  }

  stop(): void {
    this.#hold('idle', 0)
  }

  #checkWritable(): void {
    this.#scheduler.events.checkWritable()
    this.#scheduler.registry.checkAlive(this)
  }

  #runPeriod(): void {
    const exact = this.carry + this.timeout * 1000
    const whole = Math.round(exact)
    this.carry = exact - whole
    this.#run(whole)
  }

  #run(micros: number): void {
    const { clock, heap } = this.#scheduler
    this.state = 'running'
    this.time = clock.micros + micros
    heap.schedule(this, this.time, this.order)
  }

  #hold(state: TimerState, micros: number): void {
    this.#scheduler.heap.remove(this)
    this.state = state
    this.time = micros
  }

  #invalidateWatchers(): void {
    if (this.watchers) for (const watcher of this.watchers) watcher.invalidate()
  }

  #commit(): void {
    if (!this.watchers) return
    this.#invalidateWatchers()
    this.#scheduler.lead()
    this.#scheduler.events.finish()
  }
}
