import { toMillis } from '@rtskit/common'
import type { Tech } from './catalog/tech'
import type { CountedRequirement, JobKind } from './catalog/types'
import { nothing, type OwnPrice, type Quote } from './cost'
import { limitOf, type Player, tallyOf } from './player'
import type { Entity, Order } from './state'
import type { PlainRefusal, Refusal, Verdict } from './verdict'
import type { World } from './world'

/** An order at the player's price. `listed` is an upgrade's own cost or time, which comes first. */
export function draft(kind: JobKind, tech: Tech, player: Player, listed?: OwnPrice): Order {
  const { live, price } = tallyOf(player, tech)
  const { prices } = tech
  const { cost, time } = prices[Math.min(live, prices.length - 1)] as Quote
  const level = kind === 'research' ? live + 1 : undefined
  return {
    kind,
    tech,
    player,
    level,
    cost: listed?.cost ?? price?.cost ?? cost,
    time: listed?.time ?? price?.time ?? time,
  }
}

/** What a producer's queue would be asked to do, if it offers the tech. */
export function draftQueued(producer: Entity | undefined, tech: Tech): Order | undefined {
  if (producer?.status !== 'live') return undefined
  const offer = producer.type.offers.get(tech)
  return offer && draft(offer.kind, tech, producer.player, offer.price)
}

export function draftBuilt(builder: Entity | undefined, tech: Tech): Order | undefined {
  const builds = builder?.status === 'live' && builder.type.builds.has(tech)
  return builds ? draft('construct', tech, builder.player) : undefined
}

export function draftRevival(
  { rules }: World,
  altar: Entity | undefined,
  hero: Entity | undefined,
  level: number,
): Order | undefined {
  if (altar?.status !== 'live' || !altar.type.revives) return undefined
  if (hero?.status !== 'fallen' || hero.player !== altar.player) return undefined
  const order = draft('revive', hero.type, hero.player)
  return { ...order, ...rules.revivalPrice(order, level), level }
}

/** `own` is the type of an upgrading building, which already counts toward some of the limits. */
function isAtLimit({ kind, tech, player }: Order, own: Tech | undefined): boolean {
  for (const counter of tech.counters) {
    const tally = tallyOf(player, counter)
    if (kind === 'research') return tally.held > 0 || tally.live >= limitOf(tally)
    if (tally.held >= limitOf(tally) && !own?.counters.includes(counter)) return true
  }
  return false
}

function findMissing(
  { tech: { needs, rank }, player, level }: Order,
  own: Tech | undefined,
): CountedRequirement[] | undefined {
  const had = level
    ? level - 1
    : tallyOf(player, rank).held - (own?.counters.includes(rank) ? 1 : 0)
  let missing: CountedRequirement[] | undefined
  for (const { tech, count } of needs[Math.min(had, needs.length - 1)] ?? []) {
    const { live, former } = tallyOf(player, tech)
    if (live + former >= count) continue
    missing ??= []
    missing.push({ type: tech.name, count })
  }
  return missing
}

function refuse({ cost, time }: Quote, reason: PlainRefusal['reason']): Refusal {
  return { ok: false, reason, cost, time: toMillis(time) }
}

/** Whether an order may be placed. With no order, it is not offered. Changes nothing. */
export function judge(
  { rules, treasury }: World,
  order: Order | undefined,
  producer: Entity | undefined,
  hero?: Entity,
): Verdict {
  if (!order) return refuse({ cost: nothing, time: 0 }, 'not-offered')
  const { kind, tech, player, cost } = order
  const time = toMillis(order.time)
  const own = kind === 'upgrade' ? producer?.type : undefined
  if (hero ? hero.job : isAtLimit(order, own)) return refuse(order, 'limit')
  const missing = !hero && findMissing(order, own)
  if (missing) return { ok: false, reason: 'requirements', missing, cost, time }
  const queue = producer?.queue
  if (queue?.head && kind !== 'construct') {
    if (own || queue.head.kind === 'upgrade') return refuse(order, 'busy')
    if (queue.length >= rules.queueSize) return refuse(order, 'queue-full')
  }
  const resource = treasury.shortage(player.number, cost)
  if (resource !== undefined) return { ok: false, reason: 'resource', resource, cost, time }
  const food = tech.foodUsed - (own?.foodUsed ?? 0)
  const reason = food > 0 && treasury.foodShortage(player.number, food)
  return reason ? refuse(order, reason) : { ok: true, cost, time }
}
