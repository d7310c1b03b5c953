import type { EntityId } from '@rtskit/common/host'
import type { TechTree } from '../catalog/tech'
import { isPresent } from '../entities/entity'
import type { EntityTable } from '../entities/entity-table'
import type { Players } from '../players/players'
import type { QueueHolder, SharedQueue } from '../state/records'
import { parseQueueId } from './queue-ids'
import { sharedQueueOf } from './shared-queue'

interface Parts {
  readonly tree: TechTree
  readonly players: Players
  readonly entities: EntityTable
}

/** Finds what the id of a producer stands for: an entity or a shared queue. */
export class Holders {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** A live entity, a site or a shared queue. It throws if the argument is not an id. */
  find(id: EntityId, name = 'producer'): QueueHolder | undefined {
    const entity = this.#parts.entities.find(id, name)
    if (!entity) return this.findShared(id)
    return isPresent(entity) && !entity.type.isDropped ? entity : undefined
  }

  findShared(id: EntityId): SharedQueue | undefined {
    const { tree, players } = this.#parts
    const parsed = tree.queues.size > 0 ? parseQueueId(id) : undefined
    const type = parsed && tree.queues.get(parsed.name)
    const player = type && players.tryFind(parsed.player)
    return player && sharedQueueOf(player, type)
  }
}
