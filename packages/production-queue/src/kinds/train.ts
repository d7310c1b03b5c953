import type { Offer } from '../catalog/tech'
import { createOrder } from '../orders/create-order'
import { priceFor } from '../players/prices'
import { sharedQueueOf } from '../queues/shared-queue'
import type { Entity, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

export function quoteTraining(producer: Entity, { tech }: Offer): Order {
  const { player } = producer
  const order = createOrder('train', player, tech, producer, priceFor(player, tech))
  order.count = tech.makes
  order.shared = tech.trainedIn && sharedQueueOf(player, tech.trainedIn)
  return order
}

/** One or more new units. They take their food when the job gets a lane. */
export const train: Kind = /* @__PURE__ */ defineKind({
  newEntityStatus: 'queued',
  sendsUnitOut: true,
  repeats: true,
  canBeMaking: ({ status, earlierTypes, queue }) => status === 'live' && !earlierTypes && !queue,
})
