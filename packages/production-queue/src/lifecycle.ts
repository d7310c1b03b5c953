import type { EntityId } from '@rtskit/common'
import type { Tech } from './catalog/tech'
import type { Cost } from './catalog/types'
import { cancelJob, deleteEntity, moveUp, readNewId, withdrawJob } from './jobs'
import { countEntity, type Player, setStatus } from './player'
import { createEntity, type Entity, isPresent } from './state'
import type { CancelCause } from './types'
import { clearFood, setFood, touch, type World } from './world'

function cancelQueue(world: World, { queue }: Entity, cause: CancelCause): void {
  while (queue?.head) cancelJob(world, queue.head, cause)
}

export function addEntity(
  world: World,
  id: EntityId,
  player: Player,
  type: Tech,
  paid: Cost,
): void {
  let entity = world.entities.get(id)
  const isSame = entity?.player === player && entity.type === type
  if (isSame && entity?.status === 'live') return
  const revival = entity?.job
  if (isSame && entity?.status === 'fallen') {
    if (revival) cancelJob(world, revival, 'add')
    setStatus(entity, 'live')
  } else {
    entity = createEntity(readNewId(world, id, 'id'), player, type, 'live', paid)
    entity.key = world.keys.take(entity.id)
    world.entities.set(entity.id, entity)
    countEntity(entity, 1)
  }
  setFood(world, entity)
  touch(world, entity)
  // Only now, so that the altar's next job cannot take the hero's food.
  if (revival) moveUp(world, revival.queue)
}

/** Gives whether it was in the host's world. A fallen hero who is not `kept` is forgotten. */
export function removeEntity(
  world: World,
  entity: Entity | undefined,
  kept: boolean,
  cause: CancelCause,
): boolean {
  if (entity?.status === 'fallen' && !kept) {
    withdrawJob(world, entity.job, cause)
    deleteEntity(world, entity)
    touch(world, entity)
  }
  if (!isPresent(entity)) return false
  // A site goes with its construction.
  cancelQueue(world, entity, cause)
  if (entity.status === 'live') {
    clearFood(world, entity)
    entity.queue = undefined
    if (kept && entity.type.hero) setStatus(entity, 'fallen')
    else deleteEntity(world, entity)
  }
  touch(world, entity)
  return true
}

export function sellEntity(world: World, id: EntityId, proceeds: Cost): void {
  const entity = world.entities.get(id) as Entity
  removeEntity(world, entity, false, 'sell')
  world.treasury.refund(entity.player.number, proceeds)
}

export function transferEntity(world: World, entity: Entity | undefined, player: Player): boolean {
  if (!entity || entity.status === 'queued') return false
  if (entity.player === player) return true
  const { status, type, queue } = entity
  if (status === 'live') cancelQueue(world, entity, 'transfer')
  if (status === 'fallen') withdrawJob(world, entity.job, 'transfer')
  if (queue) queue.repeat = false
  if (world.foodWaiting.isUpToDate()) world.foodWaiting.noteChange(entity.player.number)
  countEntity(entity, -1)
  entity.player = player
  countEntity(entity, 1)
  if (status !== 'fallen')
    setFood(world, entity, type.foodUsed, status === 'live' ? type.foodMade : 0)
  touch(world, entity)
  return true
}
