import type { Clock } from '@rtskit/common/time'
import type { JobFinisher } from '../jobs/finish-job'
import type { FoodWaiting } from '../queues/food-waiting'
import type { Scheduler } from '../queues/scheduler'
import type { Progress } from '../state/records'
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

/** Moves game time. */
export class Stepper {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Runs everything that is due in the next `ms`, each at its own time. */
  step(ms: number): void {
    const { clock, moments, treasury, scheduler } = this.#parts
    const end = clock.beginStep(ms)
    let postponed: Progress[] | undefined
    moments.begin()
    treasury.resendFood()
    for (let due = this.#next(end); due; due = this.#next(end)) {
      if (due.dueAt > clock.micros) {
        clock.micros = due.dueAt
        moments.begin()
      }
      if (moments.admit(due.job.moment)) {
        this.#finish(due)
      } else {
        scheduler.unschedule(due)
        postponed ??= []
        postponed.push(due)
      }
    }
    clock.micros = end
    if (postponed) this.#scheduleAgain(postponed)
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

  #scheduleAgain(postponed: readonly Progress[]): void {
    for (const progress of postponed) {
      // A listener may have cancelled the job since it was put off.
      if (progress.job.progress === progress) this.#parts.scheduler.schedule(progress)
    }
  }
}
