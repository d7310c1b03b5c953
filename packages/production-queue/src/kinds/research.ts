import type { Offer } from '../catalog/tech'
import { tallyOf } from '../players/counts'
import { limitOf } from '../players/limits'
import { priceFor } from '../players/prices'
import { findMissing } from '../players/requirements'
import type { Entity, Order } from '../state/records'
import { defineKind, type Kind } from './kind'

export function quoteResearch(producer: Entity, { tech }: Offer): Order {
  const { player } = producer
  const price = priceFor(player, tech)
  const level = tallyOf(player, tech).live + 1
  return { kind: 'research', tech, player, price, level, producer, entity: undefined }
}

/** The next level of a research. A player can have only one level of it queued. */
export const research: Kind = /* @__PURE__ */ defineKind({
  techKind: 'research',
  isDuplicate: ({ player, tech }) => tallyOf(player, tech).towardLimit > 0,
  isAtLimit: ({ player, tech, level = 1 }) => level > limitOf(tallyOf(player, tech)),
  findMissing: ({ player, tech, level = 1 }) => findMissing(player, tech, level - 1),
  count({ queue, tech }, sign) {
    tallyOf(queue.owner, tech).towardLimit += sign
  },
  start() {},
  complete({ queue, tech, level = 1 }) {
    // The host may have set a higher level while the job was under way.
    const tally = tallyOf(queue.owner, tech)
    tally.live = Math.max(tally.live, level)
  },
  cancel() {},
  maxLevel: (tech) => tech.limit,
})
