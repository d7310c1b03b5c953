import type { Clock } from '@rtskit/common/time'
import type { JobFinisher } from '../jobs/finish-job'
import type { ModifierChanges } from '../modifiers/modifier-changes'
import type { CheckedModifier, ModifierTable } from '../modifiers/modifier-table'
import type { MoneyWatch } from '../payment/money-watch'
import type { FoodWaiting } from '../queues/food-waiting'
import { hasStarted } from '../queues/progress'
import type { Scheduler } from '../queues/scheduler'
import type { CatalogPatch } from '../snapshot/catalog-patch'
import type { Job, Progress } from '../state/records'
import type { TreasuryClock } from '../treasury/treasury-clock'
import type { Changes } from './changes'
import type { Moments } from './moments'

interface Parts {
  readonly clock: Clock
  readonly moments: Moments
  readonly treasuryClock: TreasuryClock
  readonly money: MoneyWatch
  readonly modifiers: ModifierTable
  readonly modifierChanges: ModifierChanges
  readonly patch: CatalogPatch
  readonly foodWaiting: FoodWaiting<Progress>
  readonly scheduler: Scheduler
  readonly finisher: JobFinisher
  readonly changes: Changes
}

/** Every change ends by starting the jobs that have food or money, so an empty one is enough. */
function startWaitingJobs(): void {}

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
    const { clock, treasuryClock } = this.#parts
    if (treasuryClock.isNeeded) treasuryClock.checkBeforeStep(ms)
    const end = clock.beginStep(ms)
    this.runUntil(end)
    clock.micros = end
    this.endStep()
  }

  /** When something is next due, in µs. It is now if a waiting job has been given food. */
  nextDue(): number {
    const { clock, foodWaiting, scheduler, modifiers, patch } = this.#parts
    if (patch.isPending || (foodWaiting.search() && foodWaiting.next())) return clock.micros
    const time = Math.min(scheduler.checkMoney(), scheduler.nextDeadline, modifiers.nextDeadline)
    return Math.max(time, clock.micros)
  }

  /** At one moment, waiting repeats are paid first, then jobs end, and then modifiers do. */
  runUntil(end: number): void {
    const { clock, scheduler, modifiers, changes, patch } = this.#parts
    this.#beginMoment()
    if (patch.isPending) this.#applyPatch()
    changes.retryInStep()
    for (;;) {
      this.#startFedJobs()
      const moneyAt = scheduler.checkMoney()
      const time = Math.min(moneyAt, scheduler.nextDeadline, modifiers.nextDeadline)
      if (time > end) return
      if (time > clock.micros) {
        clock.micros = time
        this.#beginMoment()
      }
      const due = scheduler.due(clock.micros)
      if (moneyAt <= clock.micros) changes.runInStep(startWaitingJobs)
      else if (due) this.#finish(due)
      else this.#endModifier()
    }
  }

  endStep(): void {
    this.#momentAt = -1
    this.#parts.money.endStep()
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
    const { moments, scheduler, changes, finisher } = this.#parts
    if (moments.admit(progress.job.moment)) {
      changes.runInStep(() => finisher.finish(progress))
    } else {
      scheduler.unschedule(progress)
      this.#postponed ??= []
      this.#postponed.push(progress.job)
    }
  }

  #applyPatch(): void {
    const { changes, patch } = this.#parts
    changes.runInStep(() => patch.apply())
  }

  #endModifier(): void {
    const { clock, modifiers, modifierChanges, changes } = this.#parts
    const { id } = modifiers.due(clock.micros) as CheckedModifier
    changes.runInStep(() => modifierChanges.clear(id))
  }

  /** Starts the jobs that the host, or a listener, has made food for. */
  #startFedJobs(): void {
    const { foodWaiting, scheduler, changes } = this.#parts
    // The listeners of the jobs that start may make more food, so this goes on until none starts.
    while (foodWaiting.search()) {
      const { lastTicket } = scheduler
      changes.runInStep(startWaitingJobs)
      if (scheduler.lastTicket === lastTicket) break
    }
  }

  #scheduleAgain(postponed: readonly Job[]): void {
    for (const { progress } of postponed) {
      // A listener may have cancelled or moved the job since it was put off.
      if (progress && hasStarted(progress)) this.#parts.scheduler.beginWaiting(progress)
    }
  }
}
