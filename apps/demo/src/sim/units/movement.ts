import { distance, type Point, stepMs, tileAt, tileSize } from '../../protocol/space'
import { type Entity, gapToSquare, nearestInSquare } from '../entity'
import { clearance, type Grid } from '../map/grid'
import type { World } from '../world'

/** `stuck` means that the unit cannot get any nearer. */
export type Progress = 'walking' | 'arrived' | 'stuck'

/** The largest gap at which a worker can touch something, in world units. */
const armsLength = 18

/** Near the end of a route, a unit stops trying to reach a crowded spot after this many ticks. */
const patience = 12

/** Moves a unit, sliding along whatever is in the way. Returns `true` if it went the whole way. */
export function nudge(grid: Grid, unit: Entity, dx: number, dy: number): boolean {
  const east = grid.fits(unit.x + dx, unit.y + dy) || grid.fits(unit.x + dx, unit.y)
  if (east) unit.x += dx
  const north = grid.fits(unit.x, unit.y + dy)
  if (north) unit.y += dy
  return east && north
}

function follow(grid: Grid, unit: Entity): void {
  let stride = (unit.type.speed * stepMs) / 1000
  for (let next = unit.route.at(-1); next && stride > 0; next = unit.route.at(-1)) {
    const away = distance(unit, next)
    const share = away > stride ? stride / away : 1
    if (!nudge(grid, unit, (next.x - unit.x) * share, (next.y - unit.y) * share)) {
      if (!grid.hasLine(unit, next)) unit.route = []
      return
    }
    if (share === 1) unit.route.pop()
    stride -= away
  }
}

/** Walks for one step, planning again if the goal has moved to another tile. */
export function walk(world: World, unit: Entity, goal: Point): Progress {
  const tile = tileAt(goal.x, goal.y)
  if (unit.route.length === 0 || unit.routeGoal !== tile) {
    unit.route = world.routes.find(unit, goal)
    unit.routeGoal = tile
  }
  const end = unit.route[0]
  if (!end || distance(unit, end) < 1) {
    unit.route = []
    return distance(unit, goal) < 1 ? 'arrived' : 'stuck'
  }
  unit.activity = 'walk'
  follow(world.grid, unit)
  return 'walking'
}

/** Walks to a spot on the ground. Returns `true` if the walk is over. */
export function travel(world: World, unit: Entity, goal: Point): boolean {
  if (walk(world, unit, goal) !== 'walking') return true
  const end = unit.route[0]
  if (!end) return distance(unit, goal) < 1
  if (distance(unit, end) < tileSize * 1.5) unit.jostled++
  return unit.jostled > patience
}

/** Walks until a footprint `size` tiles wide is within reach. */
export function approach(world: World, unit: Entity, center: Point, size: number): Progress {
  if (gapToSquare(unit, center, size) <= armsLength) {
    unit.route = []
    return 'arrived'
  }
  // The side is chosen only once. Choosing again on the way could make the unit turn back and
  // forth.
  if (unit.route.length > 0) {
    unit.activity = 'walk'
    follow(world.grid, unit)
    return 'walking'
  }
  const side = nearestInSquare(unit, center, (size * tileSize) / 2 + clearance + 1)
  const goal = world.grid.fits(side.x, side.y) ? side : center
  if (walk(world, unit, goal) === 'walking') return 'walking'
  // The route ended in the middle of a tile beside it, a little out of reach.
  return gapToSquare(unit, center, size) <= tileSize / 2 ? 'arrived' : 'stuck'
}
