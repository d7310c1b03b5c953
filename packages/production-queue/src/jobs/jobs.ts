import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import type { Ids } from '../entities/ids'
import type { Announcer } from '../events/announcer'
import type { CancelCause } from '../events/events'
import { kinds } from '../kinds/all-kinds'
import type { KindParts } from '../kinds/kind'
import type { UpFrontPayment } from '../payment/up-front'
import { hasStarted } from '../queues/progress'
import { appendJob, unlinkJob } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import type { CheckedRules } from '../rules/read-rules'
import type { Entity, Job, Order, Queue } from '../state/records'
import type { Moments } from '../step/moments'

interface Parts extends KindParts {
  readonly rules: CheckedRules
  readonly ids: Ids
  readonly moments: Moments
  readonly payment: UpFrontPayment
  readonly scheduler: Scheduler
  readonly announcer: Announcer
}

/** What a job has beyond its order. */
interface JobDetails {
  readonly id: EntityId
  readonly queue: Queue
  readonly entity: Entity | undefined
  readonly producerId: EntityId | undefined
  readonly paid: Cost
  readonly tag: Json | undefined
}

/** How a job of any kind joins its queue, and how it leaves: completed or cancelled. */
export class Jobs {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Puts a job at the end of its queue, and counts it. It does not start it. */
  add(order: Order, { id, queue, entity, producerId, paid, tag }: JobDetails): Job {
    const kind = kinds[order.kind]
    const job: Job = {
      id,
      kind: order.kind,
      tech: order.tech,
      level: order.level,
      price: order.price,
      paid,
      payer: order.player,
      queue,
      producer: kind.hasOwnQueue ? undefined : order.producer,
      producerId,
      entity,
      tag,
      moment: this.#parts.moments.current,
      progress: undefined,
      previous: undefined,
      next: undefined,
    }
    appendJob(job)
    this.#parts.ids.addJob(job)
    kind.count(job, 1)
    return job
  }

  complete(job: Job): void {
    const { announcer } = this.#parts
    const { entity, queue } = job
    this.#remove(job)
    kinds[job.kind].complete(job, this.#parts)
    announcer.announce('completed', job)
    if (entity && entity !== queue.holder) announcer.viewChanged(entity)
  }

  /** The only way that a job ends unfinished, and the only refund. It starts no other job. */
  cancel(job: Job, cause: CancelCause): void {
    const { rules, payment, announcer } = this.#parts
    const kind = kinds[job.kind]
    const hadStarted = hasStarted(job.progress)
    this.#remove(job)
    kind.cancel(job, this.#parts, hadStarted)
    const refund = payment.refund(
      job,
      kind.isRefunded(cause) ? rules.refundRates[job.kind] : undefined,
    )
    announcer.announce('cancelled', job, { refund, payer: job.payer.number, cause })
  }

  cancelAll(queue: Queue | undefined, cause: CancelCause): void {
    while (queue?.head) this.cancel(queue.head, cause)
  }

  /** Cancels a job and lets its queue go on. Returns `false` if there is no job. */
  cancelAndContinue(job: Job | undefined, cause: CancelCause): boolean {
    if (!job) return false
    this.cancel(job, cause)
    this.continueQueue(job.queue)
    return true
  }

  /** Lets a queue go on after a job has left it. Jobs that already wait for food get it first. */
  continueQueue(queue: Queue): void {
    const { scheduler } = this.#parts
    scheduler.startFedJobs()
    scheduler.startHead(queue)
  }

  #remove(job: Job): void {
    const { scheduler, ids } = this.#parts
    scheduler.stop(job)
    unlinkJob(job)
    ids.removeJob(job)
    kinds[job.kind].count(job, -1)
  }
}
