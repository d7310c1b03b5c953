import { Dispatcher } from '@rtskit/common/events'
import { type Handle, Registry } from '@rtskit/common/handles'
import { Clock, DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { Stepping } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { maxTimers, minPeriod } from '../limits'

/** What {@link TimersState} needs from a timer. */
export interface ScheduledTimer extends Handle, Scheduled {
  /** Its duration or period, in ms. */
  readonly timeout: number
  /** In µs: its deadline while it runs, the time left while it is paused, and 0 when it is idle. */
  readonly micros: number
  /** The part of a µs lost by rounding its deadline. The next period adds it, so none can drift. */
  readonly carry: number
  /** Called when the clock has reached its deadline. */
  expire(): void
}

/** A set of dialogs, as its timers know it. */
export interface TimersObserver {
  /** Called after the clock or a timer has changed. It may queue events. */
  refresh(): void
  /** Called after a restore, when the clock and every timer may have changed. */
  invalidateAll(): void
  /** Called when the events that it has queued will never be sent. */
  forgetQueued(): void
}

/** Timers and their dialogs share one queue, which keeps all their events in order. */
interface QueuedEvents {
  expired: [timer: ScheduledTimer]
  /** The payload emits `change` from the dialogs that queued it. */
  change: [emit: () => void]
}

/** The state that all the timers of one `Timers` share, and the loop that makes them expire. */
export class TimersState<Timer extends ScheduledTimer> implements Stepping {
  readonly clock = new Clock()
  readonly registry = new Registry<Timer>('timer', maxTimers)
  /** The running timers, by deadline and then by the order in which they were started. */
  readonly deadlines = new DeadlineHeap<Timer>()
  readonly observers: TimersObserver[] = []
  readonly events: Dispatcher<QueuedEvents>
  /** The `startOrder` of the next timer that is started. */
  nextOrder = 1
  /** The shortest timeout, in ms, that a timer can be started with now. */
  minTimeout = 0
  /** During an `expired` listener, the `carry` of that deadline. */
  #carry: number | undefined

  /** `owner` emits the `expired` events. */
  constructor(owner: { emit(name: never, ...args: never): unknown }) {
    this.events = new Dispatcher(
      new EventEmitter<QueuedEvents>()
        .on('expired', (timer) => this.events.relay(owner, 'expired', timer))
        .on('change', (emit) => emit()),
      () => {
        for (const observer of this.observers) observer.forgetQueued()
      },
    )
  }

  /** The exact present minus the clock's whole µs. A timer that starts now counts from there. */
  get fraction(): number {
    return this.#carry ?? this.clock.fraction
  }

  advance(ms: number): void {
    const { clock, deadlines, events } = this
    events.checkIdle('advance')
    const end = clock.beginStep(ms)
    if (deadlines.nextDeadline > end) {
      clock.micros = end
      this.commit()
      return
    }
    events.transaction(() => {
      this.#expireUntil(end)
      clock.micros = end
      this.#refreshObservers()
    })
  }

  nextDue(): number {
    return this.deadlines.nextDeadline
  }

  runDue(): void {
    this.events.transaction(() => this.#expireUntil(this.clock.micros))
  }

  endStep(): void {
    this.commit()
  }

  /** Ends a change: brings the dialogs up to date, and tells the listeners. */
  commit(): void {
    this.#refreshObservers()
    this.events.finish()
  }

  #expireUntil(end: number): void {
    const { clock, deadlines, events } = this
    for (let timer = deadlines.due(end); timer; timer = deadlines.due(end)) {
      clock.micros = timer.micros
      this.#carry = timer.carry
      // If timers of no length could keep starting each other, the step would never end.
      this.minTimeout = timer.timeout <= minPeriod ? minPeriod : 0
      timer.expire()
      events.post('expired', timer)
      events.deliver()
    }
    this.minTimeout = 0
    this.#carry = undefined
  }

  #refreshObservers(): void {
    for (const observer of this.observers) observer.refresh()
  }
}
