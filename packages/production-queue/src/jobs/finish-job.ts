import type { Clock } from '@rtskit/common/time'
import type { Announcer } from '../events/announcer'
import type { JobEvent } from '../events/events'
import { kinds } from '../kinds/all-kinds'
import type { ProductionOptions } from '../options/options'
import type { OrderChecker } from '../orders/check-order'
import type { OrderPlacer } from '../orders/place-order'
import { repeatOrder } from '../orders/repeat-order'
import type { Payments } from '../payment/payments'
import { recordDone, recordEnd } from '../queues/progress'
import type { Scheduler } from '../queues/scheduler'
import type { CheckedRules } from '../rules/read-rules'
import type { Job, Progress } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import { wrongResult } from '../treasury/errors'
import type { Dependents } from './dependents'
import type { Jobs } from './jobs'

interface Parts extends Pick<ProductionOptions, 'canExit'> {
  readonly rules: CheckedRules
  readonly clock: Clock
  readonly jobs: Jobs
  readonly scheduler: Scheduler
  readonly checker: OrderChecker
  readonly placer: OrderPlacer
  readonly treasury: CheckedTreasury
  readonly payments: Payments
  readonly dependents: Dependents
  readonly announcer: Announcer
}

/** What happens when a job's time is up. It waits for its release or exit, or it completes and may repeat. */
export class JobFinisher {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  finish(progress: Progress): void {
    const { rules, clock, payments, scheduler, announcer } = this.#parts
    const { job } = progress
    const { sendsUnitOut } = kinds[job.kind]
    if (job.payment === 'drawing') {
      payments.finish(job)
      recordDone(progress, clock.micros)
    }
    if (sendsUnitOut && job.tech.waitsForRelease) {
      scheduler.hold(progress, 'ready')
      announcer.announce('ready', job)
    } else if (sendsUnitOut && !this.#canExit(job)) {
      scheduler.hold(progress, 'exit-blocked', clock.micros + rules.exitRetry)
    } else this.#complete(progress)
  }

  /** Completes a job that is ready. Returns `false` for any other. */
  release(job: Job | undefined): boolean {
    if (job?.progress?.phase !== 'ready') return false
    this.#complete(job.progress)
    return true
  }

  #complete(progress: Progress): void {
    const { clock, treasury, jobs, dependents, checker, placer, announcer } = this.#parts
    const { job } = progress
    const { queue, producer } = job
    const oldType = producer?.type
    recordEnd(progress, clock.micros)
    jobs.complete(job)
    if (oldType && oldType !== producer.type) dependents.update(queue.owner, oldType)
    dependents.update(queue.owner, job.tech)
    jobs.continueQueue(queue)
    if (queue.repeat && kinds[job.kind].repeats) {
      const hasLeft = treasury.hasLeft(queue.owner.number)
      queue.repeat =
        !hasLeft && (treasury.attempt(() => repeatOrder(job, checker, placer)) ?? false)
      announcer.viewChanged(queue.holder)
    }
  }

  /** A callback that throws counts as a blocked exit. */
  #canExit(job: Job): boolean {
    const { canExit, treasury, announcer } = this.#parts
    if (!canExit) return true
    const answer = treasury.attempt(() => {
      const result: unknown = canExit(announcer.describe(job) as JobEvent & { kind: 'train' })
      if (result instanceof Promise) throw wrongResult('canExit', 'true or false', result)
      return result
    })
    return Boolean(answer)
  }
}
