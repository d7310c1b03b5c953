import type { Dispatcher } from '@rtskit/common/events'
import type { ProductionEvents } from '../events/events'
import type { Scheduler } from '../queues/scheduler'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { SharedTreasury } from '../treasury/shared-treasury'

interface Parts {
  readonly events: Dispatcher<ProductionEvents>
  readonly treasury: CheckedTreasury
  readonly sharing: SharedTreasury
  readonly scheduler: Scheduler
}

/** Runs one change at a time, and holds our events and the treasury's until it is complete. */
export class Changes {
  readonly #parts: Parts
  #isChanging = false

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Throws if a change is half made, which the host can see only from a callback. */
  checkNotChanging(): void {
    if (!this.#isChanging) return
    throw new Error(
      'Cannot change or save production inside createId, canExit or a treasury method',
    )
  }

  /** For a change that the host asks for. If the treasury fails to run it, nothing changes. */
  run<Result>(change: () => Result): Result {
    const { events, treasury, sharing } = this.#parts
    this.checkNotChanging()
    events.checkWritable()
    sharing.checkNoRestore()
    let result: Result | undefined
    const apply = (): void => {
      result = this.#apply(change)
    }
    events.transaction(() => treasury.batch(apply))
    return result as Result
  }

  /** For a change within a step. Its listeners run at once, and any error waits for the step's end. */
  runInStep(change: () => void): void {
    const { events, treasury } = this.#parts
    let hasRun = false
    const apply = (): void => {
      hasRun = true
      this.#apply(change)
    }
    try {
      treasury.batch(apply)
    } catch (error) {
      events.fail(error)
    }
    // Time must go on, even if the treasury fails to run the change.
    if (!hasRun) treasury.attempt(apply)
    events.deliver()
  }

  /** Makes the treasury's failed calls again, in a step in which nothing else may change. */
  retryInStep(): void {
    const { events, treasury, scheduler } = this.#parts
    if (treasury.debts.isEmpty) scheduler.retryFailedCalls()
    else events.transaction(() => this.runInStep(() => {}))
  }

  #apply<Result>(change: () => Result): Result {
    const { treasury, scheduler } = this.#parts
    this.#isChanging = true
    try {
      if (!treasury.debts.isEmpty) treasury.debts.retry()
      scheduler.retryFailedCalls()
      const result = change()
      scheduler.startFedJobs()
      scheduler.startPaidJobs()
      return result
    } finally {
      this.#isChanging = false
    }
  }
}
