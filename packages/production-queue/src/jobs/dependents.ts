import type { Tech } from '../catalog/tech'
import type { Outputs } from '../entities/outputs'
import type { CancelCause } from '../events/events'
import { kinds } from '../kinds/all-kinds'
import type { ModifierChanges } from '../modifiers/modifier-changes'
import { tallyOf } from '../players/counts'
import { listJobs, queuesOf } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import { canProduce, oldestProducer, sharedQueueOf } from '../queues/shared-queue'
import type { CheckedRules } from '../rules/read-rules'
import { listItems } from '../state/linked-list'
import type { Entity, Job, Player, Queue, SharedQueue } from '../state/records'
import type { Jobs } from './jobs'

interface Parts {
  readonly rules: CheckedRules
  readonly outputs: Outputs
  readonly modifierChanges: ModifierChanges
  readonly scheduler: Scheduler
  readonly jobs: Jobs
}

function lacksAnyOf(job: Job, lost: readonly Tech[]): boolean {
  const missing = kinds[job.kind].findMissing({ ...job, player: job.queue.owner }, true)
  return missing?.some(({ type }) => lost.some(({ name }) => name === type)) ?? false
}

/** Updates what depends on a player's buildings and research: shared queues, effects and jobs. */
export class Dependents {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Call it when a player has more or fewer of a unit type, or another level of a research. */
  update(player: Player, tech: Tech, cause: CancelCause = 'unmet'): void {
    if (tech.kind === 'research') this.#updateResearch(player, tech)
    else if (tech.sharedQueues.length > 0) this.#updateSharedQueues(player, tech, cause)
  }

  /** Call it when a finished entity has died, or has passed from `player` to someone else. */
  afterLoss(player: Player, { type, earlierTypes }: Entity, cause: CancelCause): void {
    if (!this.#parts.rules.cancelUnmet && type.sharedQueues.length === 0) return
    // Unmet jobs go first, because they are refunded in full and must not be started.
    const queues = this.#cancelUnmet(player, [type, ...(earlierTypes ?? [])])
    this.update(player, type, cause)
    for (const queue of queues) this.#parts.jobs.continueQueue(queue)
  }

  /** Call it when the host has set the level of a research. */
  afterNewLevel(player: Player, research: Tech, isLower: boolean): void {
    const queues = isLower ? this.#cancelUnmet(player, [research]) : []
    this.update(player, research)
    for (const queue of queues) this.#parts.jobs.continueQueue(queue)
  }

  /** Gives each job a building that can make it, or cancels it, and sets the queue's new speed. */
  updateSharedQueue(shared: SharedQueue, cause: CancelCause): void {
    const { jobs, scheduler } = this.#parts
    const queue = shared.queue as Queue
    for (const job of listJobs(queue)) {
      if (canProduce(shared, job.producer, job.tech)) continue
      const producer = oldestProducer(shared, job.tech)
      if (producer) {
        job.producer = producer
        job.producerId = producer.id
      } else jobs.cancel(job, cause)
    }
    scheduler.updateSpeeds(queue)
    jobs.continueQueue(queue)
  }

  #updateSharedQueues(player: Player, tech: Tech, cause: CancelCause): void {
    for (const type of tech.sharedQueues) this.updateSharedQueue(sharedQueueOf(player, type), cause)
  }

  #updateResearch(player: Player, tech: Tech): void {
    const { outputs, modifierChanges } = this.#parts
    modifierChanges.followResearch(player, tallyOf(player, tech))
    outputs.updateResearch(player, tallyOf(player, tech))
  }

  /** Returns the queues that have lost a job. */
  #cancelUnmet(player: Player, lostTypes: readonly Tech[]): Queue[] {
    const { rules, jobs } = this.#parts
    if (!rules.cancelUnmet) return []
    const lost = lostTypes.flatMap((type) => type.countsToward)
    const needing = new Set(lost.flatMap(({ requiredBy }) => [...requiredBy]))
    const atRisk = [...needing].flatMap(({ index }) => listItems(player.tallies[index]?.jobs))
    return queuesOf(atRisk.filter((job) => lacksAnyOf(job, lost))).filter((queue) => {
      const { length } = queue
      // The last goes first, since with fewer queued, an earlier unit may require less.
      for (const job of listJobs(queue).reverse())
        if (lacksAnyOf(job, lost)) jobs.cancel(job, 'unmet')
      return queue.length < length
    })
  }
}
