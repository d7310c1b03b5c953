import type { Clock } from '@rtskit/common/time'
import type { Announcer } from '../events/announcer'
import type { JobEvent } from '../events/events'
import { kinds } from '../kinds/all-kinds'
import type { ProductionOptions } from '../options/options'
import type { OrderChecker } from '../orders/check-order'
import type { OrderPlacer } from '../orders/place-order'
import { repeatOrder } from '../orders/repeat-order'
import { recordEnd } from '../queues/progress'
import type { Scheduler } from '../queues/scheduler'
import type { CheckedRules } from '../rules/read-rules'
import type { Job, Progress } from '../state/records'
import type { Changes } from '../step/changes'
import { wrongResult } from '../treasury/checked-treasury'
import type { Jobs } from './jobs'

interface Parts extends Pick<ProductionOptions, 'canExit'> {
  readonly rules: CheckedRules
  readonly clock: Clock
  readonly jobs: Jobs
  readonly scheduler: Scheduler
  readonly checker: OrderChecker
  readonly placer: OrderPlacer
  readonly changes: Changes
  readonly announcer: Announcer
}

/** What happens when a job's time is up. It waits for its exit, or it completes and may repeat. */
export class JobFinisher {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  finish(progress: Progress): void {
    const { rules, clock, jobs, scheduler, checker, placer, changes, announcer } = this.#parts
    const { job } = progress
    const { queue } = job
    const { sendsUnitOut, repeats } = kinds[job.kind]
    if (sendsUnitOut && !this.#canExit(job)) {
      scheduler.waitForExit(progress, rules.exitRetry)
      return
    }
    recordEnd(progress, clock.micros)
    jobs.complete(job)
    jobs.continueQueue(queue)
    if (repeats && queue.repeat) {
      queue.repeat = changes.attempt(() => repeatOrder(job, checker, placer)) ?? false
      announcer.viewChanged(queue.holder)
    }
  }

  /** A callback that throws counts as a blocked exit. */
  #canExit(job: Job): boolean {
    const { canExit, changes, announcer } = this.#parts
    if (!canExit) return true
    const answer = changes.attempt(() => {
      const result: unknown = canExit(announcer.describe(job) as JobEvent & { kind: 'train' })
      if (result instanceof Promise) throw wrongResult('canExit', 'true or false', result)
      return result
    })
    return Boolean(answer)
  }
}
