import type { Entity } from '../entity'
import type { World } from '../world'
import { nudge } from './movement'

const widestRadius = 28

/** The most that a unit is pushed in a step, as a share of its radius. */
const hardestPush = 0.8

function takesRoom(entity: Entity): boolean {
  return entity.type.speed > 0 && entity.activity !== 'inside'
}

/** Gatherers at work pass through each other, or the path to a mine would be blocked. */
function isOnRounds({ order, activity }: Entity): boolean {
  return activity === 'walk' && (order.kind === 'mine' || order.kind === 'chop')
}

/** Units that are fighting or working stay in place, and the others move aside. */
function firmness({ activity }: Entity): number {
  return activity === 'attack' || activity === 'work' ? 6 : activity === 'walk' ? 2 : 1
}

/** Pushes apart the units that overlap. */
export function separate(world: World, entities: readonly Entity[]): void {
  let unit: Entity
  let pushX = 0
  let pushY = 0
  const feel = (other: Entity): void => {
    if (other === unit || !takesRoom(other) || (isOnRounds(unit) && isOnRounds(other))) return
    // If two units are at exactly the same point, their ids decide which way each one moves.
    const dx = unit.x - other.x || (unit.id - other.id) / 1000
    const dy = unit.y - other.y
    const apart = Math.sqrt(dx * dx + dy * dy)
    const overlap = unit.type.radius + other.type.radius - apart
    if (overlap <= 0) return
    const push = (overlap / apart) * (firmness(other) / (firmness(unit) + firmness(other)))
    // A walking unit also moves sideways, so that it goes around the other and does not push it.
    const slip = unit.activity === 'walk' ? (unit.id % 2 === 0 ? 0.6 : -0.6) : 0
    pushX += (dx - dy * slip) * push
    pushY += (dy + dx * slip) * push
  }
  for (unit of entities) {
    if (!takesRoom(unit)) continue
    pushX = pushY = 0
    world.neighbours.forEach(unit, unit.type.radius + widestRadius, feel)
    const strength = Math.sqrt(pushX * pushX + pushY * pushY)
    if (strength < 0.5) continue
    const share = Math.min(1, (unit.type.radius * hardestPush) / strength)
    nudge(world.grid, unit, pushX * share, pushY * share)
  }
}
