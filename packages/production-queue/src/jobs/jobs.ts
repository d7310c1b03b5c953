import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Ids } from '../entities/ids'
import type { Announcer } from '../events/announcer'
import type { CancelCause } from '../events/events'
import { kinds } from '../kinds/all-kinds'
import { entityOf, type KindParts } from '../kinds/kind'
import type { ModifierTable } from '../modifiers/modifier-table'
import type { Payments } from '../payment/payments'
import { listJob } from '../players/counts'
import { moveJob } from '../queues/lanes'
import { hasStarted } from '../queues/progress'
import { jobAt, linkJob, listJobs, unlinkJob } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import type { CheckedRules } from '../rules/read-rules'
import type { Entity, Job, Order, Queue } from '../state/records'
import type { Moments } from '../step/moments'

interface Parts extends KindParts {
  readonly rules: CheckedRules
  readonly ids: Ids
  readonly moments: Moments
  readonly payments: Payments
  readonly modifiers: ModifierTable
  readonly scheduler: Scheduler
  readonly announcer: Announcer
}

/** How a job of any kind joins its queue, and how it leaves: completed or cancelled. */
export class Jobs {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Puts a job at the end of its queue, as paid in full, and counts it. It does not start it. */
  add(
    order: Order,
    id: EntityId,
    queue: Queue,
    entity: Entity | undefined,
    tag: Json | undefined,
  ): Job {
    const kind = kinds[order.kind]
    const job: Job = {
      id,
      key: undefined,
      kind: order.kind,
      tech: order.tech,
      level: order.level,
      price: order.price,
      payment: 'paid',
      paid: order.price.cost,
      payer: order.player,
      deposits: undefined,
      terms: order.terms,
      count: order.count,
      queue,
      producer: kind.hasOwnQueue ? undefined : order.producer,
      producerId: order.producer?.id,
      entity,
      moreUnits: undefined,
      tag,
      moment: this.#parts.moments.current,
      progress: undefined,
      previous: undefined,
      next: undefined,
      older: undefined,
      newer: undefined,
    }
    linkJob(job)
    listJob(job, 1)
    this.#parts.ids.addJob(job)
    kind.count(job, 1)
    return job
  }

  /** All of a job's units come out before any listener hears of the first. */
  complete(job: Job): void {
    const { announcer } = this.#parts
    const { entity, queue, count } = job
    this.#remove(job)
    kinds[job.kind].complete(job, this.#parts)
    for (let i = 0; i < count; i++) {
      announcer.announceCompleted(job, count > 1 ? entityOf(job, i) : undefined)
      if (entity && entity !== queue.holder) announcer.viewChanged(entityOf(job, i))
    }
  }

  /** Cancels a job, and any later levels that need it. It starts no other job. */
  cancel(job: Job, cause: CancelCause): void {
    let later = kinds[job.kind].followsEarlier ? job.newer : undefined
    this.#cancelOne(job, cause)
    while (later) {
      const level = later
      later = level.newer
      this.#cancelOne(level, cause === 'removePlayer' ? cause : 'unmet')
    }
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
    scheduler.fillLanes(queue)
  }

  /** Puts a job in a slot of its queue. Returns `false` if there is no job, or it cannot go there. */
  move(job: Job | undefined, slot: number): boolean {
    if (!job) return false
    if (jobAt(job.queue, slot) === job) return true
    if (!moveJob(job, slot)) return false
    this.#parts.scheduler.freeLanes(job.queue)
    this.continueQueue(job.queue)
    return true
  }

  /** Turning it off also withdraws the repeats that have not been paid for. */
  setRepeat(queue: Queue, repeat: boolean): void {
    if (queue.repeat === repeat) return
    queue.repeat = repeat
    if (!repeat)
      for (const job of listJobs(queue)) if (job.payment === 'due') this.cancel(job, 'cancel')
    this.continueQueue(queue)
  }

  /** The only way that a job ends unfinished, and the only refund. */
  #cancelOne(job: Job, cause: CancelCause): void {
    const { payments, modifiers, announcer } = this.#parts
    const kind = kinds[job.kind]
    const hadStarted = hasStarted(job.progress)
    this.#remove(job)
    if (hadStarted) kind.stop(job, this.#parts)
    kind.cancel(job, this.#parts)
    if (job.entity) modifiers.deleteAll(job.entity)
    const refund = payments.refund(job, this.#refundShare(job, cause))
    announcer.announce('cancelled', job, { refund, payer: job.payer.number, cause })
  }

  /** It is `undefined` if nothing is refunded. */
  #refundShare({ kind }: Job, cause: CancelCause): number | undefined {
    if (cause === 'unmet') return 1
    if (cause === 'removePlayer' || !kinds[kind].isRefunded(cause)) return undefined
    return this.#parts.rules.refundRates[kind]
  }

  #remove(job: Job): void {
    const { scheduler, ids } = this.#parts
    scheduler.stop(job)
    unlinkJob(job)
    listJob(job, -1)
    ids.removeJob(job)
    kinds[job.kind].count(job, -1)
  }
}
