import { addCosts, overridePrice } from '../catalog/price'
import type { Offer } from '../catalog/tech'
import { recordUpgrade } from '../entities/entity'
import { createOrder } from '../orders/create-order'
import { tallyOf } from '../players/counts'
import { isAtUnitLimit } from '../players/limits'
import { priceFor } from '../players/prices'
import { findMissingForUnits } from '../players/requirements'
import type { Entity, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

/** A cost or time that the offer has of its own comes before the player's price. */
export function quoteUpgrade(producer: Entity, { tech, price: ownPrice }: Offer): Order {
  const { player } = producer
  const price = overridePrice(priceFor(player, tech), ownPrice)
  return createOrder('upgrade', player, tech, producer, price)
}

function buildingOf({ producer }: Pick<Order, 'producer'>): Entity {
  return producer as Entity
}

/** A building becomes another type, and keeps its id. */
export const upgrade: Kind = /* @__PURE__ */ defineKind({
  isExclusive: true,
  isAtLimit: (order) => isAtUnitLimit(order.player, order.tech, 1, buildingOf(order).type),
  findMissing(order, isQueued) {
    const { countsToward } = buildingOf(order).type
    const isCounted = isQueued || countsToward.includes(order.tech.requirementsCountedBy)
    return findMissingForUnits(order, isCounted ? 1 : 0)
  },
  foodNeeded: (order) => order.tech.foodUsed - buildingOf(order).type.foodUsed,
  count(job, sign) {
    // A group that has both the old and the new type counts the building once.
    const { player, type } = buildingOf(job)
    for (const counted of job.tech.countsToward) {
      if (!type.countsToward.includes(counted)) tallyOf(player, counted).towardLimit += sign
    }
  },
  start(job, { food }) {
    const building = buildingOf(job)
    if (job.tech.foodUsed > building.type.foodUsed) food.set(building, job.tech.foodUsed)
  },
  complete(job, { food, outputs }) {
    const building = buildingOf(job)
    const oldType = building.type
    recordUpgrade(building, oldType, job.tech)
    building.paid = addCosts(building.paid, job.paid)
    food.set(building)
    outputs.update(building, oldType)
  },
  stop: (job, { food }) => food.set(buildingOf(job)),
  cancel() {},
  // The work is lost with a destroyed building.
  isRefunded: (cause) => cause !== 'remove',
})
