import { checkEntityId, type EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import { countEntity, listEntity } from '../players/counts'
import type { Entity, Player } from '../state/records'
import type { SharedTreasury } from '../treasury/shared-treasury'
import { isLikeDefaultId } from './default-ids'

/**
 * How many deleted entities stay in the map. In V8, deleting and setting one key again and again
 * takes time in proportion to the size of the map, so a host that reuses ids would be slow.
 */
const keptDeleted = 64

/** Every unit and building by id, including those being made and fallen heroes. */
export class EntityTable {
  readonly #byId = new Map<EntityId, Entity>()
  readonly #sharing: SharedTreasury
  /** The latest deleted entities. Each new one takes the place of the oldest. */
  readonly #deleted: Entity[] = []
  #oldestDeleted = 0
  /** Whether an entity has taken the place of a deleted one, so that the map is out of order. */
  #hasReusedId = false
  #lastSerial = 0

  constructor(sharing: SharedTreasury) {
    this.#sharing = sharing
  }

  get(id: EntityId): Entity | undefined {
    const entity = this.#byId.get(id)
    return entity?.status === 'deleted' ? undefined : entity
  }

  /** Like `get`, for a caller's argument. It throws if that is not an id. */
  find(id: EntityId, name = 'id'): Entity | undefined {
    checkEntityId(id, name)
    return this.get(id)
  }

  /** Adds and counts an entity whose id is not in use. Only a restore gives a `key`. */
  create(
    id: EntityId,
    player: Player,
    type: Tech,
    status: Entity['status'],
    paid: Cost,
    key = this.#sharing.takeKey(id),
  ): Entity {
    const entity: Entity = {
      id,
      key,
      serial: ++this.#lastSerial,
      player,
      type,
      status,
      earlierTypes: undefined,
      paid,
      job: undefined,
      queue: undefined,
      view: undefined,
      isViewStale: true,
      modifiers: undefined,
      older: undefined,
      newer: undefined,
    }
    const { size } = this.#byId
    this.#byId.set(id, entity)
    if (this.#byId.size === size) this.#hasReusedId = true
    countEntity(entity, 1)
    listEntity(entity, 1)
    return entity
  }

  /** Whether two entities have been created with the same id. */
  get hasReusedId(): boolean {
    return this.#hasReusedId
  }

  delete(entity: Entity): void {
    countEntity(entity, -1)
    listEntity(entity, -1)
    entity.status = 'deleted'
    this.#sharing.releaseKey(entity.key)
    // A default id is never used again.
    if (isLikeDefaultId(entity.id)) this.#byId.delete(entity.id)
    else this.#deleteLater(entity)
  }

  #deleteLater(entity: Entity): void {
    const oldest = this.#deleted[this.#oldestDeleted]
    this.#deleted[this.#oldestDeleted] = entity
    this.#oldestDeleted = (this.#oldestDeleted + 1) % keptDeleted
    if (!oldest) return
    if (!this.#hasReusedId || this.#byId.get(oldest.id) === oldest) this.#byId.delete(oldest.id)
  }

  /** All of them, the oldest first. */
  values(): Entity[] {
    const all = [...this.#byId.values()]
    if (this.#deleted.length === 0) return all
    const entities = all.filter(({ status }) => status !== 'deleted')
    return this.#hasReusedId ? entities.sort((a, b) => a.serial - b.serial) : entities
  }
}
