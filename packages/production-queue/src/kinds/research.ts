import type { Offer } from '../catalog/tech'
import { createOrder } from '../orders/create-order'
import { tallyOf } from '../players/counts'
import { limitOf } from '../players/limits'
import { priceFor } from '../players/prices'
import { findMissing } from '../players/requirements'
import type { Entity, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

/** With `queueAhead`, the order is for the level after those that are queued. */
export function quoteResearch(producer: Entity, { tech }: Offer, queueAhead: boolean): Order {
  const { player } = producer
  const { live, jobs } = tallyOf(player, tech)
  const level = Math.max(live, (queueAhead && jobs.newest?.level) || 0) + 1
  return createOrder('research', player, tech, producer, priceFor(player, tech, level), level)
}

/** The next level of a research. All of a player's queued levels of it are in one queue. */
export const research: Kind = /* @__PURE__ */ defineKind({
  techKind: 'research',
  followsEarlier: true,
  isDuplicate({ player, tech, producer, level = 1 }, queueAhead) {
    const earlier = tallyOf(player, tech).jobs.newest
    if (!earlier) return false
    return !queueAhead || earlier.producer !== producer || level <= (earlier.level as number)
  },
  isAtLimit: ({ player, tech, level = 1 }) => level > limitOf(tallyOf(player, tech)),
  findMissing: ({ player, tech, level = 1 }) => findMissing(player, tech, level - 1),
  count({ queue, tech }, sign) {
    tallyOf(queue.owner, tech).towardLimit += sign
  },
  start() {},
  stop() {},
  complete({ queue, tech, level = 1 }) {
    // The host may have set a higher level while the job was under way.
    const tally = tallyOf(queue.owner, tech)
    tally.live = Math.max(tally.live, level)
  },
  cancel() {},
  maxLevel: (tech) => tech.limit,
})
