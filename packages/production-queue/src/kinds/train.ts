import type { Offer } from '../catalog/tech'
import { priceFor } from '../players/prices'
import type { Entity, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

export function quoteTraining(producer: Entity, { tech }: Offer): Order {
  const { player } = producer
  const price = priceFor(player, tech)
  return { kind: 'train', tech, player, price, level: undefined, producer, entity: undefined }
}

/** A new unit. It takes its food when it reaches the head of its producer's queue. */
export const train: Kind = /* @__PURE__ */ defineKind({
  newEntityStatus: 'queued',
  sendsUnitOut: true,
  repeats: true,
  canBeMaking: ({ status, earlierTypes, queue }) => status === 'live' && !earlierTypes && !queue,
})
