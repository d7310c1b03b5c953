import { quoteEnqueued } from '../kinds/all-kinds'
import { speedOf } from '../modifiers/factors'
import { tallyOf } from '../players/counts'
import type { Job, Order } from '../state/records'
import type { OrderChecker } from './check-order'
import type { OrderPlacer } from './place-order'
import { applyTerms } from './terms'

/** A unit that takes less than this many microseconds counts as instant. */
const instantMicros = 1000

/** How many of a free, instant unit a player can get by repeat. */
const maxFreeUnits = 1000

/** Whether neither money nor time would stop this repeat before it filled the memory. */
function isEndless({ price, player, tech, count }: Order, job: Job): boolean {
  return (
    tallyOf(player, tech).towardLimit >= maxFreeUnits &&
    price.time < instantMicros * speedOf(job) * count &&
    Object.values(price.cost).every((amount) => amount === 0)
  )
}

/** Orders a finished job again. It may wait for money or food. Any other refusal returns `false`. */
export function repeatOrder(job: Job, checker: OrderChecker, placer: OrderPlacer): boolean {
  const order = quoteEnqueued(job.producer, job.tech)
  if (!order || isEndless(applyTerms(order, job.terms), job)) return false
  const verdict = checker.check(order)
  const isAllowed = verdict.ok || ['resource', 'food', 'ceiling'].includes(verdict.reason)
  return isAllowed && placer.place(order, undefined, job.tag, true).ok
}
