import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import type { Announcer } from '../events/announcer'
import type { CancelCause } from '../events/events'
import type { Dependents } from '../jobs/dependents'
import type { Jobs } from '../jobs/jobs'
import type { ModifierTable } from '../modifiers/modifier-table'
import type { Payments } from '../payment/payments'
import type { Scheduler } from '../queues/scheduler'
import { sharedQueuesOf } from '../queues/shared-queue'
import type { Entity, Job, Player, Progress } from '../state/records'
import { entitiesOf, isPresent, setOwner, setStatus } from './entity'
import type { EntityFood } from './entity-food'
import type { EntityTable } from './entity-table'
import type { Ids } from './ids'
import type { Outputs } from './outputs'

interface Parts {
  readonly entities: EntityTable
  readonly ids: Ids
  readonly food: EntityFood
  readonly outputs: Outputs
  readonly modifiers: ModifierTable
  readonly payments: Payments
  readonly scheduler: Scheduler
  readonly jobs: Jobs
  readonly dependents: Dependents
  readonly announcer: Announcer
}

/** What happens when the host adds, removes or transfers an entity, or removes a player. */
export class Lifecycle {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Adding a live entity again does nothing. Adding a fallen hero revives it at once. */
  add(id: EntityId, player: Player, type: Tech, paid: Cost): void {
    const { entities, ids, food, outputs, jobs, dependents, announcer } = this.#parts
    let entity = entities.get(id)
    const isSame = entity?.player === player && entity.type === type
    if (isSame && entity?.status === 'live') return
    const revival = entity?.job
    if (isSame && entity?.status === 'fallen') {
      if (revival) jobs.cancel(revival, 'add')
      setStatus(entity, 'live')
    } else {
      entity = entities.create(ids.readNew(id, 'id'), player, type, 'live', paid)
    }
    food.set(entity)
    outputs.update(entity)
    announcer.viewChanged(entity)
    dependents.update(player, type)
    // This comes last, so that the next job in that queue cannot take the hero's food.
    if (revival) jobs.continueQueue(revival.queue)
  }

  /** Returns `true` if the entity was in the host's world. */
  remove(entity: Entity | undefined, keepHero: boolean, cause: CancelCause): boolean {
    const { entities, food, outputs, modifiers, jobs, dependents, announcer } = this.#parts
    if (entity?.status === 'fallen' && !keepHero) {
      jobs.cancelAndContinue(entity.job, cause)
      entities.delete(entity)
      announcer.viewChanged(entity)
    }
    if (!isPresent(entity)) return false
    // For a site, this cancels its construction, which deletes the site.
    jobs.cancelAll(entity.queue, cause)
    if (entity.status === 'live') {
      food.clear(entity)
      entity.queue = undefined
      if (keepHero && entity.type.hero) setStatus(entity, 'fallen')
      else entities.delete(entity)
      modifiers.deleteAll(entity)
      outputs.update(entity)
      if (cause !== 'removePlayer') dependents.afterLoss(entity.player, entity, cause)
    }
    announcer.viewChanged(entity)
    return true
  }

  /** Returns `false` if the entity is gone, or is still being trained. */
  transfer(entity: Entity | undefined, player: Player): boolean {
    const { food, outputs, modifiers, jobs, dependents, announcer } = this.#parts
    if (!entity || entity.status === 'queued') return false
    if (entity.player === player) return true
    const { status, queue, player: oldOwner } = entity
    if (status === 'live') jobs.cancelAll(queue, 'transfer')
    if (status === 'fallen') jobs.cancelAndContinue(entity.job, 'transfer')
    if (queue) queue.repeat = false
    food.beforeTransfer(entity)
    modifiers.deleteAll(entity)
    setOwner(entity, player)
    if (status === 'live') {
      food.set(entity)
      outputs.update(entity)
      dependents.afterLoss(oldOwner, entity, 'transfer')
      dependents.update(player, entity.type)
    }
    if (status === 'site') {
      food.reserve(entity)
      this.#continueSite(entity.job as Job)
    }
    announcer.viewChanged(entity)
    return true
  }

  /** Removes all that a player has, with no refund. */
  removePlayer(player: Player | undefined): void {
    if (!player) return
    const { outputs, modifiers, jobs, announcer } = this.#parts
    const owned = entitiesOf(player)
    // Every queue is emptied first, so that no job starts with the food that the others free.
    for (const holder of [...sharedQueuesOf(player), ...owned]) {
      jobs.cancelAll(holder.queue, 'removePlayer')
      modifiers.deleteAll(holder)
    }
    for (const entity of owned) this.remove(entity, false, 'removePlayer')
    modifiers.deleteAll(player)
    for (const tally of Object.values(player.tallies)) {
      tally.live = 0
      outputs.updateResearch(player, tally)
    }
    announcer.anythingChanged()
  }

  /** Goes on with a site under its new owner's modifiers and, if it pays as it goes, their money. */
  #continueSite(job: Job): void {
    const { payments, scheduler } = this.#parts
    payments.changePayer(job, job.queue.owner)
    scheduler.updateSpeeds(job.queue)
    scheduler.beginWaiting(job.progress as Progress)
  }
}
