import { footprint, type Point } from '../../protocol/space'
import { createEntity, type Entity, positionOf } from '../entity'
import { wilds } from '../players'
import type { World } from '../world'
import { replaceMine } from './mines'
import { plannedBuilds, reportDropped } from './plans'

/** Puts an entity on the map, without telling production about it. */
export function place(world: World, entity: Entity): Entity {
  world.entities.set(entity.id, entity)
  if (entity.type.size > 0) world.grid.setOpen(footprint(entity, entity.type.size), false)
  return entity
}

/** Creates a finished entity at no cost. Its food counts at once. */
export function spawn(world: World, type: string, owner: number, at: Point): Entity {
  const entity = place(world, createEntity(world.nextId++, world.type(type), owner, at))
  world.production.add(entity.id, { owner, type })
  return entity
}

export function spawnMine(world: World, at: Point, gold: number): Entity {
  return Object.assign(spawn(world, 'mine', wilds, at), { stock: gold })
}

/** Removes an entity, with its food and its queue. Returns `false` if it was already gone. */
export function remove(world: World, entity: Entity): boolean {
  const { id, type, owner, experience } = entity
  const removed = world.production.remove(id, { revivable: type.hero })
  if (!world.entities.delete(id)) return false
  entity.health = 0
  if (type.hero) world.progress.fallen.push({ id, type: type.id, owner, experience })
  if (type.size > 0) world.grid.setOpen(footprint(entity, type.size), true)
  if (type.onMine && entity.stock > 0) {
    replaceMine(world, entity, spawnMine(world, entity, entity.stock))
  }
  reportDropped(world, entity, plannedBuilds(entity))
  return removed
}

export function kill(world: World, victim: Entity, killer?: Entity): void {
  if (!remove(world, victim)) return
  world.economy.awardBounty({
    killer: killer?.owner,
    victim: victim.owner,
    illusion: victim.illusion,
    bounty: victim.type.bounty,
    at: positionOf(victim),
  })
  world.emit('death', victim, killer)
}
