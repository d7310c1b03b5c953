import type { MineView, PlannedSite, Waypoint } from '../../protocol/messages'
import { tileCenter } from '../../protocol/space'
import type { Entity, Order } from '../entity'
import { mineOf, placesAt } from '../units/mines'
import { plannedBuilds, planOf } from '../units/plans'
import type { World } from '../world'

/** The buildings that have been ordered but not placed, of the players whom a viewer commands. */
export function plannedSites(world: World, viewer: number): PlannedSite[] {
  const sites: PlannedSite[] = []
  for (const unit of world.entities.values()) {
    const mayBuild = unit.order.kind === 'build' || unit.queued.length + unit.shelved.length > 0
    if (!mayBuild || !world.mayCommand(viewer, unit.owner)) continue
    for (const { type, at } of plannedBuilds(unit)) sites.push({ type, at, owner: unit.owner })
  }
  return sites
}

/** The mines that a player owns or has workers at. */
export function minesOf(world: World, player: number): MineView[] {
  const workers = new Map<Entity, number>()
  for (const entity of world.entities.values()) {
    if (entity.owner !== player) continue
    const mine = entity.type.onMine ? entity : mineOf(world, entity.order)
    if (mine) workers.set(mine, (workers.get(mine) ?? 0) + Number(mine !== entity))
  }
  return Array.from(workers, ([mine, count]) => ({
    entity: mine.id,
    workers: count,
    places: placesAt(world, mine, player),
  }))
}

function waypointOf(order: Order): Waypoint {
  if ('at' in order) return order.at
  return 'tile' in order ? tileCenter(order.tile) : order.target
}

/** Where each of a unit's orders leads. It is empty unless an order waits behind another. */
export function waypointsOf(unit: Entity): Waypoint[] {
  return unit.queued.length > 0 ? planOf(unit).map(waypointOf) : []
}
