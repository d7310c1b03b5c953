import { createOrder } from '../orders/create-order'
import { priceFor } from '../players/prices'
import type { RevivalPricer } from '../rules/revival-price'
import type { Entity, Order } from '../state/records'
import { completeEntity, defineKind, entityOf, type Kind } from './kind'

/** Returns `undefined` unless the producer revives, and the hero is a fallen one of its owner's. */
export function quoteRevival(
  producer: Entity | undefined,
  hero: Entity | undefined,
  level: number,
  revivalPrice: RevivalPricer,
): Order | undefined {
  if (producer?.status !== 'live' || !producer.type.revives) return undefined
  if (hero?.status !== 'fallen' || hero.player !== producer.player) return undefined
  const { player, type: tech } = hero
  const price = revivalPrice(priceFor(player, tech), level)
  return createOrder('revive', player, tech, producer, price, level, hero)
}

/** A fallen hero comes back with its old id. It has counted toward limits all the time. */
export const revive: Kind = /* @__PURE__ */ defineKind({
  sendsUnitOut: true,
  isDuplicate: ({ entity }) => entity?.job !== undefined,
  isAtLimit: () => false,
  findMissing: () => undefined,
  complete: (job, parts) => completeEntity(entityOf(job), parts),
  cancel() {},
  canBeMaking: ({ status }) => status === 'fallen',
  maxLevel: () => Number.POSITIVE_INFINITY,
})
