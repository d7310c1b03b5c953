import { distance, type Point } from '../../protocol/space'
import { type Entity, giveOrder, type OrderOf, positionOf } from '../entity'
import type { World } from '../world'
import { extract } from './gathering'
import { approach, walk } from './movement'

/** Where each chanter stands, measured from the centre of a runed mine. */
const circle: readonly Point[] = [
  { x: 0, y: -92 },
  { x: 92, y: -32 },
  { x: 60, y: 88 },
  { x: -60, y: 88 },
  { x: -92, y: -32 },
]

/** One chanter pays every 5 s, and a rooted mine moves to its next place every second. */
const chantTicks = 50
const placeTicks = 10

function holder(world: World, mine: Entity, place: number): Entity | undefined {
  const unit = world.entities.get(mine.crew[place] ?? 0)
  return unit?.order.kind === 'crew' && unit.order.target === mine.id ? unit : undefined
}

/**
 * The unit's place in the mine. It takes a free one if it has none. Returns -1 if the mine is full.
 */
function claimPlace(world: World, mine: Entity, unit: Entity): number {
  const held = mine.crew.indexOf(unit.id)
  if (held >= 0) return held
  const free = circle.findIndex((_, place) => !holder(world, mine, place))
  if (free >= 0) mine.crew[free] = unit.id
  return free
}

export function stepCrew(world: World, unit: Entity, { target }: OrderOf<'crew'>): void {
  const mine = world.entities.get(target)
  const offset = mine && circle[claimPlace(world, mine, unit)]
  if (!mine || !offset) {
    giveOrder(unit)
    return
  }
  const spot = { x: mine.x + offset.x, y: mine.y + offset.y }
  const chants = mine.type.workedBy === 'chant'
  const progress =
    chants && world.grid.fits(spot.x, spot.y)
      ? distance(unit, spot) < unit.type.radius
        ? 'arrived'
        : walk(world, unit, spot)
      : approach(world, unit, mine, mine.type.size)
  if (progress === 'stuck') giveOrder(unit)
  if (progress === 'arrived' && mine.activity !== 'site') unit.activity = chants ? 'work' : 'inside'
}

function isManned(world: World, mine: Entity, place: number): boolean {
  const activity = holder(world, mine, place)?.activity
  return activity === 'work' || activity === 'inside'
}

/** Returns `true` if a payment is due. */
function turn(world: World, mine: Entity): boolean {
  if (mine.type.workedBy === 'glow') {
    mine.work = (mine.work + 1) % (placeTicks * circle.length)
    return mine.work % placeTicks === 0 && isManned(world, mine, mine.work / placeTicks)
  }
  for (const place of circle.keys()) if (isManned(world, mine, place)) mine.work++
  if (mine.work < chantTicks) return false
  mine.work -= chantTicks
  return true
}

/** These mines pay directly, so their labels rise from the mine. */
export function stepCrewedMine(world: World, mine: Entity): void {
  if (!turn(world, mine)) return
  world.economy.creditIncome(mine.owner, 'gold', extract(world, mine), positionOf(mine))
}
