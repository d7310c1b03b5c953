import {
  distance,
  footprint,
  type Point,
  snapBuilding,
  tileCenter,
  tileSize,
} from '../../protocol/space'
import type { UnitType } from '../content'
import type { Entity } from '../entity'
import { nearestTile } from '../map/grid'
import type { World } from '../world'
import { plannedBuilds } from './plans'

/** The nearest entity that passes a test. */
export function nearest(
  entities: Iterable<Entity>,
  to: Point,
  accepts: (entity: Entity) => boolean = () => true,
): Entity | undefined {
  let best: Entity | undefined
  for (const entity of entities) {
    if (accepts(entity) && (!best || distance(entity, to) < distance(best, to))) best = entity
  }
  return best
}

/** The gold mine at a point, if there is one with nothing built on it. */
export function mineAt(world: World, at: Point): Entity | undefined {
  return nearest(
    world.entities.values(),
    at,
    (entity) => entity.type.kind === 'mine' && distance(entity, at) <= tileSize * 1.5,
  )
}

/** Where a building aimed at a point would stand, if it can stand there. */
export function findSite(world: World, type: UnitType, at: Point): Point | undefined {
  if (type.onMine) {
    const mine = mineAt(world, at)
    return mine && { x: mine.x, y: mine.y }
  }
  const center = snapBuilding(at, type.size)
  return footprint(center, type.size).every((tile) => world.grid.isOpen(tile)) ? center : undefined
}

/** Whether a building there would cover one that the player has planned. */
export function isPlanned(world: World, player: number, type: UnitType, center: Point): boolean {
  const tiles = footprint(center, type.size)
  return world
    .ownedBy(player)
    .flatMap(plannedBuilds)
    .some(({ type, at }) => footprint(at, world.type(type).size).some((one) => tiles.includes(one)))
}

/** Moves aside the units that a new building has covered. */
export function clearSite(world: World): void {
  for (const unit of world.entities.values()) {
    if (unit.type.speed === 0 || world.grid.fits(unit.x, unit.y)) continue
    const tile = nearestTile(unit, (candidate) => world.grid.isOpen(candidate))
    if (tile !== undefined) Object.assign(unit, tileCenter(tile))
    unit.route = []
  }
}
