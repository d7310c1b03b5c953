import { nameOf } from '../content'
import { type Entity, giveOrder, type Order, type OrderOf } from '../entity'
import type { World } from '../world'

// A unit's plan is its order, followed by the orders that wait behind it.

export const maxPlanLength = 32

export function planOf({ order, queued }: Entity): readonly Order[] {
  return order.kind === 'guard' ? queued : [order, ...queued]
}

/** If the plan starts with the unit's present order, the unit carries on with it. */
export function setPlan(unit: Entity, [first, ...rest]: readonly Order[]): void {
  if (first !== unit.order) giveOrder(unit, first)
  unit.queued = rest
}

/** Work has no end, so it can only be the last order of a plan. */
export function isWork({ kind }: Order): boolean {
  return kind === 'mine' || kind === 'chop' || kind === 'crew' || kind === 'glow'
}

export function isBuild(order: Order): order is OrderOf<'build'> {
  return order.kind === 'build'
}

/** The buildings that a unit has still to place. A levy places them after the muster. */
export function plannedBuilds(unit: Entity): OrderOf<'build'>[] {
  return [unit.order, ...unit.queued, ...unit.shelved].filter(isBuild)
}

/** Tells the owner about the buildings among some orders that will not be carried out. */
export function reportDropped(world: World, unit: Entity, orders: readonly Order[]): void {
  const names = orders.filter(isBuild).map(({ type }) => nameOf(world.content, type))
  if (names.length > 0) world.notify(`No longer planned: ${names.join(', ')}.`, null, unit.owner)
}

/**
 * Gives a player's order, in place of the plan or at its end. A new building never replaces a
 * planned one. A worker goes back to work after placing a building or handing in a load. Returns
 * the reason if the order is refused.
 */
export function assign(
  world: World,
  unit: Entity,
  order: Order | undefined,
  queue = false,
): string | undefined {
  const plan = planOf(unit)
  const kept = plan.filter((old) =>
    queue ? !isWork(old) : order?.kind === 'build' && isBuild(old),
  )
  if (kept.length >= maxPlanLength) return `A unit can hold ${maxPlanLength} orders at most.`
  const isErrand = order?.kind === 'build' || order?.kind === 'deliver'
  if (kept.length === 0) reportDropped(world, unit, plan)
  setPlan(unit, kept.concat(order ?? [], isErrand ? plan.filter(isWork) : []))
  return undefined
}
