import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  checkString,
  type Json,
  type KnownKeys,
} from '@rtskit/common/checks'
import { toMicros, toMillis } from '@rtskit/common/time'
import { minPeriod } from '../limits'
import type { ScheduledTimer, TimersState } from './timers-state'
import type { StartOptions, Timer, TimerState } from './types'

/** A dialog, as its timer knows it. */
export interface AttachedDialog {
  /** Called when the timer has changed. */
  invalidate(): void
}

const startKeys: KnownKeys<StartOptions> = { periodic: 'boolean', handler: 'string' }

const noOptions: StartOptions = {}

/** The object behind a {@link Timer}. That interface describes the public members. */
export class GameTimer implements Timer, ScheduledTimer {
  readonly id: number
  tag: Json | undefined
  handler: string | undefined = undefined
  state: TimerState = 'idle'
  periodic = false
  timeout = 0
  destroyed = false
  micros = 0
  carry = 0
  /** The number of its latest start, among the starts of all timers. It is 0 before the first. */
  startOrder = 0
  heapIndex = -1
  dialogs: Set<AttachedDialog> | undefined = undefined
  readonly #timers: TimersState<GameTimer>

  constructor(timers: TimersState<GameTimer>, id: number, tag?: Json) {
    this.#timers = timers
    this.id = id
    this.tag = tag
  }

  get remainingMicros(): number {
    return this.state === 'running' ? this.micros - this.#timers.clock.micros : this.micros
  }

  get remaining(): number {
    return toMillis(this.remainingMicros)
  }

  get elapsed(): number {
    return toMillis(Math.max(0, Math.round(this.timeout * 1000) - this.remainingMicros))
  }

  start(ms: number, options = noOptions): void {
    const timers = this.#timers
    this.#checkWritable()
    // This only checks `ms`. The timeout is kept unrounded, so that its periods add up exactly.
    toMicros(ms, 'ms')
    checkRecord(options, 'options')
    checkSpelling(options, startKeys, 'options')
    const { periodic = false, handler } = options
    checkBoolean(periodic, 'periodic')
    if (handler !== undefined) checkString(handler, 'handler')
    this.timeout = Math.max(ms, periodic ? minPeriod : timers.minTimeout)
    this.periodic = periodic
    this.handler = handler
    this.startOrder = timers.nextOrder++
    this.carry = timers.fraction
    this.#runOnePeriod()
    this.#commit()
  }

  pause(): void {
    this.#checkWritable()
    if (this.state !== 'running') return
    this.#stopAs('paused', this.remainingMicros)
    this.#commit()
  }

  resume(): void {
    this.#checkWritable()
    if (this.state !== 'paused') return
    this.#runFor(this.micros)
    this.#commit()
  }

  destroy(): void {
    if (this.destroyed) return
    this.#checkWritable()
    this.#timers.registry.destroy(this)
    this.stop()
    this.#commit()
  }

  // The methods below are for the rest of this package.

  expire(): void {
    if (this.periodic) this.#runOnePeriod()
    else this.stop()
    this.#invalidateDialogs()
  }

  /** Makes it idle, with no event. */
  stop(): void {
    this.#stopAs('idle', 0)
  }

  #checkWritable(): void {
    this.#timers.events.checkWritable()
    this.#timers.registry.checkAlive(this)
  }

  #runOnePeriod(): void {
    const exact = this.carry + this.timeout * 1000
    const whole = Math.round(exact)
    this.carry = exact - whole
    this.#runFor(whole)
  }

  #runFor(micros: number): void {
    const { clock, deadlines } = this.#timers
    this.state = 'running'
    this.micros = clock.micros + micros
    deadlines.schedule(this, this.micros, this.startOrder)
  }

  #stopAs(state: TimerState, remainingMicros: number): void {
    this.#timers.deadlines.remove(this)
    this.state = state
    this.micros = remainingMicros
  }

  #invalidateDialogs(): void {
    if (this.dialogs) for (const dialog of this.dialogs) dialog.invalidate()
  }

  /** Ends a change. Only a dialog can have an event for it. */
  #commit(): void {
    if (!this.dialogs) return
    this.#invalidateDialogs()
    this.#timers.commit()
  }
}
