import type { Clock } from '@rtskit/common/time'
import type { JobFinisher } from '../jobs/finish-job'
import type { FoodWaiting } from '../queues/food-waiting'
import type { Scheduler } from '../queues/scheduler'
import type { Job, Progress } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { Changes } from './changes'
import type { Moments } from './moments'

interface Parts {
  readonly clock: Clock
  readonly moments: Moments
  readonly treasury: CheckedTreasury
  readonly foodWaiting: FoodWaiting<Progress>
  readonly scheduler: Scheduler
  readonly finisher: JobFinisher
  readonly changes: Changes
}

/** Moves game time, either in a step of its own or in the parts that a timeline asks for. */
export class Stepper {
  readonly #parts: Parts
  /** The time of the latest moment of this step, or -1 between steps. */
  #momentAt = -1
  /** The jobs that passed the limit for one moment, and wait for the next step. */
  #postponed: Job[] | undefined

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Runs everything that is due in the next `ms`, each at its own time. */
  step(ms: number): void {
    const { clock } = this.#parts
    const end = clock.beginStep(ms)
    this.runUntil(end)
    clock.micros = end
    this.endStep()
  }

  /** When something is next due, in µs. It is now if a waiting job has been given food. */
  nextDue(): number {
    const { clock, foodWaiting, scheduler } = this.#parts
    return foodWaiting.search() && foodWaiting.next() ? clock.micros : scheduler.nextDeadline
  }

  runUntil(end: number): void {
    const { clock, moments, treasury, scheduler } = this.#parts
    this.#beginMoment()
    treasury.resendFood()
    for (let due = this.#next(end); due; due = this.#next(end)) {
      if (due.dueAt > clock.micros) {
        clock.micros = due.dueAt
        this.#beginMoment()
      }
      if (moments.admit(due.job.moment)) {
        this.#finish(due)
      } else {
        scheduler.unschedule(due)
        this.#postponed ??= []
        this.#postponed.push(due.job)
      }
    }
  }

  endStep(): void {
    this.#momentAt = -1
    if (this.#postponed) this.#scheduleAgain(this.#postponed)
    this.#postponed = undefined
  }

  #beginMoment(): void {
    const { clock, moments } = this.#parts
    if (clock.micros === this.#momentAt) return
    this.#momentAt = clock.micros
    moments.begin()
  }

  #finish(progress: Progress): void {
    const { changes, finisher } = this.#parts
    changes.runInStep(() => finisher.finish(progress))
  }

  /** The next job that is due. First it starts any that the host, or a listener, has made food for. */
  #next(end: number): Progress | undefined {
    const { foodWaiting, scheduler, changes } = this.#parts
    // The listeners of the jobs that start may make more food, so this goes on until none starts.
    while (foodWaiting.search()) {
      const { lastTicket } = scheduler
      // Every change ends by starting the jobs that have food, so an empty one is enough.
      changes.runInStep(() => {})
      if (scheduler.lastTicket === lastTicket) break
    }
    return scheduler.due(end)
  }

  #scheduleAgain(postponed: readonly Job[]): void {
    for (const { progress } of postponed) {
      // A listener may have cancelled the job since it was put off.
      if (progress) this.#parts.scheduler.schedule(progress)
    }
  }
}
