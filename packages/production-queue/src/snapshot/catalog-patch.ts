import type { EntityFood } from '../entities/entity-food'
import type { EntityTable } from '../entities/entity-table'
import type { Lifecycle } from '../entities/lifecycle'
import type { Outputs } from '../entities/outputs'
import type { Announcer } from '../events/announcer'
import type { Dependents } from '../jobs/dependents'
import type { Jobs } from '../jobs/jobs'
import { kinds } from '../kinds/all-kinds'
import type { Players } from '../players/players'
import { hasStarted } from '../queues/progress'
import { listJobs } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import { sharedQueuesOf } from '../queues/shared-queue'
import type { Job, Player, Queue } from '../state/records'

interface Parts {
  readonly players: Players
  readonly entities: EntityTable
  readonly food: EntityFood
  readonly outputs: Outputs
  readonly scheduler: Scheduler
  readonly jobs: Jobs
  readonly dependents: Dependents
  readonly lifecycle: Lifecycle
  readonly announcer: Announcer
}

/** Whether the catalog no longer has the type, or the research level, that a job makes. */
function isDropped({ tech, level = 0 }: Job): boolean {
  return tech.isDropped || (tech.kind === 'research' && level > tech.limit)
}

/**
 * Brings a game that was saved under another catalog into line with this one. A restore cannot do
 * that, because the treasury may not be restored yet, so it waits for the next step or change.
 */
export class CatalogPatch {
  isPending = false
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  apply(): void {
    const { players, entities, scheduler, jobs, dependents, lifecycle } = this.#parts
    this.isPending = false
    const owners = players.sorted()
    const holders = [...entities.values(), ...owners.flatMap(sharedQueuesOf)]
    const queues = holders.flatMap(({ queue }) => queue ?? [])
    for (const queue of queues) this.#cancelDropped(queue)
    this.#rewriteLedgers(owners, queues)
    for (const entity of entities.values())
      if (entity.type.isDropped) lifecycle.remove(entity, false, 'unmet')
    for (const queue of queues) {
      scheduler.freeLanes(queue)
      scheduler.updateSpeeds(queue)
      if (queue.shared) dependents.updateSharedQueue(queue.shared, 'unmet')
      else if (queue.head) jobs.continueQueue(queue)
    }
  }

  #cancelDropped(queue: Queue): void {
    const { jobs, announcer } = this.#parts
    const { length } = queue
    if (queue.holder.type.isDropped) jobs.cancelAll(queue, 'unmet')
    for (const job of listJobs(queue).reverse()) if (isDropped(job)) jobs.cancel(job, 'unmet')
    if (queue.length < length) announcer.viewChanged(queue.holder)
  }

  #rewriteLedgers(owners: readonly Player[], queues: readonly Queue[]): void {
    const { entities, food, outputs } = this.#parts
    for (const entity of entities.values()) {
      if (entity.status !== 'live') continue
      food.set(entity)
      outputs.rewrite(entity)
    }
    for (const job of queues.flatMap((queue) => listJobs(queue)))
      if (hasStarted(job.progress)) kinds[job.kind].start(job, this.#parts)
    for (const player of owners)
      for (const tally of Object.values(player.tallies))
        if (tally.tech.kind === 'research') outputs.updateResearch(player, tally)
  }
}
