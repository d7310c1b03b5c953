import type { Tech } from '../catalog/tech'
import { createOrder } from '../orders/create-order'
import { priceFor } from '../players/prices'
import type { Entity, Order, Player } from '../state/records'
import { completeNewEntities, defineKind, type Kind } from './kind'

/**
 * Returns `undefined` if the builder cannot build it or, with no builder, it cannot be placed. An
 * order that has its own price can place any type.
 */
export function quoteConstruction(
  player: Player,
  tech: Tech,
  builder?: Entity,
  hasPrice = false,
): Order | undefined {
  const isOffered = builder
    ? builder.status === 'live' && builder.player === player && builder.type.builds.has(tech)
    : tech.placeable || hasPrice
  if (!isOffered) return undefined
  return createOrder('construct', player, tech, builder, priceFor(player, tech))
}

/** A new building. Its site is in the world at once, and does not keep the builder busy. */
export const construct: Kind = /* @__PURE__ */ defineKind({
  newEntityStatus: 'site',
  hasOwnQueue: true,
  isExclusive: true,
  complete(job, parts) {
    completeNewEntities(job, parts)
    // The speed of a site is the speed of its builders, not of the finished building.
    job.queue.speed = 1
  },
  // The work is lost with a destroyed site, and the sale pays for a sold one.
  isRefunded: (cause) => cause === 'cancel',
  canBeMaking: ({ status, earlierTypes }) => status === 'live' && !earlierTypes,
})
