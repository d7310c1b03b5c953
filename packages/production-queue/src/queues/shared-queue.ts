import type { Tech } from '../catalog/tech'
import type { Entity, Player, SharedQueue } from '../state/records'
import { queueOf } from './queue'
import { queueId } from './queue-ids'

/** A player's shared queue of a type, which is made if they have none yet. */
export function sharedQueueOf(player: Player, type: Tech): SharedQueue {
  let shared = player.sharedQueues[type.index]
  if (shared) return shared
  shared = {
    id: queueId(player.number, type.name),
    serial: -1 - type.index,
    player,
    type,
    queue: undefined,
    view: undefined,
    isViewStale: true,
    modifiers: undefined,
    buildings: new Set(),
  }
  queueOf(shared, shared)
  player.sharedQueues[type.index] = shared
  return shared
}

/** The shared queues that a player has so far. */
export function sharedQueuesOf({ sharedQueues }: Player): SharedQueue[] {
  return Object.values(sharedQueues)
}

/** Whether a building is one of a shared queue's, and trains this unit type. */
export function canProduce(shared: SharedQueue, building: Entity | undefined, tech: Tech): boolean {
  return building !== undefined && shared.buildings.has(building) && building.type.trains.has(tech)
}

/** The oldest of a shared queue's buildings that trains a unit type, if there is one. */
export function oldestProducer({ buildings }: SharedQueue, tech: Tech): Entity | undefined {
  let oldest: Entity | undefined
  for (const building of buildings) {
    if (building.type.trains.has(tech) && (!oldest || building.serial < oldest.serial))
      oldest = building
  }
  return oldest
}
