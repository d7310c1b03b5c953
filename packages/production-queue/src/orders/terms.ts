import { reject, wholeInRange } from '@rtskit/common/checks'
import { maxTime } from '@rtskit/common/time'
import { maxUnitsInJob } from '../catalog/bounds'
import { mapCost, overridePrice } from '../catalog/price'
import { kinds } from '../kinds/all-kinds'
import { modifiedCost } from '../modifiers/factors'
import type { EnqueueOptions } from '../options/options'
import { readGivenPrice } from '../players/prices'
import type { Order, Terms } from '../state/records'

/** Checks the `count` and `price` of an order. Returns `undefined` if it has neither. */
export function readTerms(
  count: EnqueueOptions['count'],
  price: EnqueueOptions['price'],
): Terms | undefined {
  if (count === undefined && price === undefined) return undefined
  return {
    count: count === undefined ? 1 : wholeInRange(count, 1, maxUnitsInJob, 'count'),
    price: price === undefined ? price : readGivenPrice(price),
  }
}

function multiplyOrder(order: Order, count: number): void {
  const { cost, time } = order.price
  if (!kinds[order.kind].repeats) reject('count', '1 for anything but training', count)
  const max = Math.floor(
    Math.min(
      maxUnitsInJob / order.count,
      (maxTime * 1000) / time,
      ...Object.values(cost).map((amount = 0) => Number.MAX_SAFE_INTEGER / amount),
    ),
  )
  if (count > max) reject('count', `at most ${max} for "${order.tech.name}"`, count)
  order.count *= count
  order.price = { cost: mapCost(cost, (amount) => amount * count), time: time * count }
}

/** Completes the price of a new order: its own `price` first, then modifiers, then `count`. */
export function applyTerms(order: Order, terms: Terms | undefined): Order {
  const price = overridePrice(order.price, terms?.price)
  const cost = modifiedCost(price.cost, order)
  order.price = cost === price.cost ? price : { cost, time: price.time }
  order.terms = terms
  if (terms && terms.count > 1) multiplyOrder(order, terms.count)
  return order
}
