import { distance, stepMs, tileSize } from '../../protocol/space'
import { type Entity, gap, giveOrder, type OrderOf, positionOf } from '../entity'
import type { World } from '../world'
import { engage, fight } from './combat'
import { stepBuilder, stepSite } from './construction'
import { stepCrew, stepCrewedMine } from './crewed-mines'
import { stepChopping, stepDelivering, stepGlowing, stepMining } from './gathering'
import { remove } from './lifecycle'
import { travel, walk } from './movement'
import { setPlan } from './plans'

/** How far a unit follows an enemy from its post, or from its route. */
const leash = 680

function stepGuard(world: World, unit: Entity, { at }: OrderOf<'guard'>): void {
  if (unit.type.gathers || engage(world, unit, at, leash) || unit.type.speed === 0) return
  const strayed = unit.route.length > 0 || distance(unit, at) > tileSize * 2
  if (strayed && travel(world, unit, at)) giveOrder(unit, unit.side === 'wilds' ? unit.order : null)
}

function stepCollecting(world: World, unit: Entity, { target }: OrderOf<'collect'>): void {
  const item = world.entities.get(target)
  if (!item || walk(world, unit, positionOf(item)) !== 'walking') giveOrder(unit)
}

/** A pickup goes to the first defender whose unit touches it. Upkeep takes none of it. */
function stepPickup(world: World, item: Entity): void {
  let finder: Entity | undefined
  world.neighbours.forEach(item, tileSize, (unit) => {
    if (unit.side === 'vale' && unit.type.speed > 0 && gap(unit, item) <= 0) finder ??= unit
  })
  if (!finder || !item.type.pickup) return
  remove(world, item)
  world.economy.grant(finder.owner, item.type.pickup, item.type.amount, positionOf(finder))
}

function stepOrder(world: World, unit: Entity): void {
  const { order } = unit
  switch (order.kind) {
    case 'guard':
      stepGuard(world, unit, order)
      break
    case 'move':
      if (travel(world, unit, order.at)) giveOrder(unit)
      break
    case 'advance':
      if (!engage(world, unit, unit, leash) && travel(world, unit, order.at)) giveOrder(unit)
      break
    case 'attack':
      if (!fight(world, unit, world.entities.get(order.target))) giveOrder(unit)
      break
    case 'collect':
      stepCollecting(world, unit, order)
      break
    case 'deliver':
      stepDelivering(world, unit, order)
      break
    case 'mine':
      stepMining(world, unit, order)
      break
    case 'crew':
      stepCrew(world, unit, order)
      break
    case 'chop':
      stepChopping(world, unit, order)
      break
    case 'glow':
      stepGlowing(world, unit, order)
      break
    case 'build':
      stepBuilder(world, unit, order)
      break
  }
}

/** Plays one step for one entity. */
export function stepEntity(world: World, entity: Entity): void {
  const { type } = entity
  if (type.pickup) stepPickup(world, entity)
  // It is scenery, or it died earlier in this step.
  if (entity.health === 0) return
  if (entity.activity === 'site') {
    stepSite(entity)
    return
  }
  entity.activity = 'idle'
  entity.health = Math.min(type.maxHealth, entity.health + (type.regeneration * stepMs) / 1000)
  if (type.onMine) stepCrewedMine(world, entity)
  else stepOrder(world, entity)
  if (entity.order.kind === 'guard' && entity.queued.length > 0) setPlan(entity, entity.queued)
}
