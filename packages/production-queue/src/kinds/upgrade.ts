import { addCosts, overridePrice } from '../catalog/price'
import type { Offer } from '../catalog/tech'
import { recordUpgrade } from '../entities/entity'
import { tallyOf } from '../players/counts'
import { isAtUnitLimit } from '../players/limits'
import { priceFor } from '../players/prices'
import { findMissingForUnit } from '../players/requirements'
import type { Entity, Job, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

/** A cost or time that the offer has of its own comes before the player's price. */
export function quoteUpgrade(producer: Entity, { tech, price: ownPrice }: Offer): Order {
  const { player } = producer
  const price = overridePrice(priceFor(player, tech), ownPrice)
  return { kind: 'upgrade', tech, player, price, level: undefined, producer, entity: undefined }
}

function buildingOf({ producer }: Order | Job): Entity {
  return producer as Entity
}

/** A building becomes another type, and keeps its id. */
export const upgrade: Kind = /* @__PURE__ */ defineKind({
  isExclusive: true,
  isAtLimit: (order) => isAtUnitLimit(order.player, order.tech, buildingOf(order).type),
  findMissing: (order) => findMissingForUnit(order.player, order.tech, buildingOf(order).type),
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
  complete(job, { food }) {
    const building = buildingOf(job)
    recordUpgrade(building, building.type, job.tech)
    building.paid = addCosts(building.paid, job.paid)
    food.set(building)
  },
  cancel: (job, { food }) => food.set(buildingOf(job)),
  // The work is lost with a destroyed building.
  isRefunded: (cause) => cause !== 'remove',
})
