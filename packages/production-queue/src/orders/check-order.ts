import { toMillis } from '@rtskit/common/time'
import { noCost } from '../catalog/price'
import { kinds } from '../kinds/all-kinds'
import type { Kind } from '../kinds/kind'
import type { Payments } from '../payment/payments'
import type { CheckedRules } from '../rules/read-rules'
import type { Order, Queue } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { Verdict } from './verdict'

interface Parts {
  readonly rules: CheckedRules
  readonly treasury: CheckedTreasury
  readonly payments: Payments
}

/** Decides whether an order would be accepted. It changes nothing. */
export class OrderChecker {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The tests are in the order of `RefusalReason`. No order means that it is not offered. */
  check(order: Order | undefined): Verdict {
    if (!order) return { ok: false, reason: 'not-offered', cost: noCost, time: 0 }
    const { rules, treasury, payments } = this.#parts
    const kind = kinds[order.kind]
    const { cost } = order.price
    const time = toMillis(order.price.time)

    if (kind.isDuplicate(order, rules.queueAhead) || kind.isAtLimit(order))
      return { ok: false, reason: 'limit', cost, time }

    const missing = kind.findMissing(order)
    if (missing) return { ok: false, reason: 'requirements', missing, cost, time }

    const queueReason = kind.hasOwnQueue
      ? undefined
      : this.#checkQueue(kind, (order.shared ?? order.producer)?.queue)
    if (queueReason) return { ok: false, reason: queueReason, cost, time }

    const resource = payments.findShortage(order)
    if (resource !== undefined) return { ok: false, reason: 'resource', resource, cost, time }

    const food = rules.queueWithoutFood && kind.sendsUnitOut ? 0 : kind.foodNeeded(order)
    const foodReason = food > 0 && treasury.foodShortage(order.player.number, food)
    return foodReason ? { ok: false, reason: foodReason, cost, time } : { ok: true, cost, time }
  }

  #checkQueue(kind: Kind, queue: Queue | undefined): 'busy' | 'queue-full' | undefined {
    if (!queue?.head) return undefined
    if (kind.isExclusive || kinds[queue.head.kind].isExclusive) return 'busy'
    const size = queue.holder.type.queueSize ?? this.#parts.rules.queueSize
    return queue.length >= size ? 'queue-full' : undefined
  }
}
