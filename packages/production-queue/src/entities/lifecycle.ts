import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import type { Announcer } from '../events/announcer'
import type { CancelCause } from '../events/events'
import type { Jobs } from '../jobs/jobs'
import type { Entity, Player } from '../state/records'
import { isPresent, setOwner, setStatus } from './entity'
import type { EntityFood } from './entity-food'
import type { EntityTable } from './entity-table'
import type { Ids } from './ids'

interface Parts {
  readonly entities: EntityTable
  readonly ids: Ids
  readonly food: EntityFood
  readonly jobs: Jobs
  readonly announcer: Announcer
}

/** What happens when the host adds, removes or transfers an entity. */
export class Lifecycle {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Adding a live entity again does nothing. Adding a fallen hero revives it at once. */
  add(id: EntityId, player: Player, type: Tech, paid: Cost): void {
    const { entities, ids, food, jobs, announcer } = this.#parts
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
    announcer.viewChanged(entity)
    // This comes last, so that the next job in that queue cannot take the hero's food.
    if (revival) jobs.continueQueue(revival.queue)
  }

  /** Returns `true` if the entity was in the host's world. */
  remove(entity: Entity | undefined, keepHero: boolean, cause: CancelCause): boolean {
    const { entities, food, jobs, announcer } = this.#parts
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
    }
    announcer.viewChanged(entity)
    return true
  }

  /** Returns `false` if the entity is gone, or is still being trained. */
  transfer(entity: Entity | undefined, player: Player): boolean {
    const { food, jobs, announcer } = this.#parts
    if (!entity || entity.status === 'queued') return false
    if (entity.player === player) return true
    const { status, queue } = entity
    if (status === 'live') jobs.cancelAll(queue, 'transfer')
    if (status === 'fallen') jobs.cancelAndContinue(entity.job, 'transfer')
    if (queue) queue.repeat = false
    food.beforeTransfer(entity)
    setOwner(entity, player)
    if (status === 'live') food.set(entity)
    if (status === 'site') food.reserve(entity)
    announcer.viewChanged(entity)
    return true
  }
}
