import { checkRecord, toWhole, withoutNegativeZero } from '@rtskit/common/checks'
import { toMicros, toMillis } from '@rtskit/common/time'
import type { Cost, Price } from './definitions'

/** A checked price. Its time is in microseconds, and may have a fraction. */
export interface CheckedPrice {
  readonly cost: Cost
  readonly time: number
}

/** A price that replaces only the parts that it has. */
export type PartialPrice = {
  readonly [Part in keyof CheckedPrice]?: CheckedPrice[Part] | undefined
}

export const noCost: Cost = /* @__PURE__ */ Object.freeze({})
export const free: CheckedPrice = { cost: noCost, time: 0 }

/** Returns a new frozen cost. If `change` returns `undefined`, that resource is left out. */
export function mapCost(
  cost: Cost,
  change: (amount: number, resource: string) => number | undefined,
): Cost {
  const entries = Object.entries(cost)
    .map(([resource, amount]) => [
      resource,
      amount === undefined ? amount : change(amount, resource),
    ])
    .filter(([, amount]) => amount !== undefined)
  return Object.freeze(Object.fromEntries(entries))
}

export function readCost(cost: Cost, name: string): Cost {
  checkRecord(cost, name)
  return mapCost(cost, (amount, resource) => toWhole(amount, `${name}.${resource}`))
}

/** Keeps the part of a microsecond, as in `1000 / 60`, so that a run of jobs does not drift. */
function readTime(ms: number, name: string): number {
  const whole = withoutNegativeZero(toMicros(ms, name))
  return toMillis(whole) >= ms - 1e-6 ? whole : ms * 1000
}

export function readPrice(price: Price, name: string): PartialPrice {
  checkRecord(price, name)
  const { cost, time } = price
  return {
    cost: cost === undefined ? cost : readCost(cost, `${name}.cost`),
    time: time === undefined ? time : readTime(time, `${name}.time`),
  }
}

/** `price`, with the parts that `replacement` has in place of its own. */
export function overridePrice(price: CheckedPrice, replacement?: PartialPrice): CheckedPrice {
  if (!replacement) return price
  return { cost: replacement.cost ?? price.cost, time: replacement.time ?? price.time }
}

/**
 * A share of a cost, rounded down. It rounds to the nearest and then checks by dividing, because
 * `100 * 0.29` is 28.999… and must give 29.
 */
export function shareOf(cost: Cost, share: number): Cost {
  if (share === 1) return cost
  return mapCost(cost, (amount) => {
    const nearest = Math.round(amount * share)
    return nearest / amount > share ? nearest - 1 : nearest
  })
}

/** With a `sign` of -1 it subtracts `second`. */
export function addCosts(first: Cost, second: Cost, sign: 1 | -1 = 1): Cost {
  const earlier = new Map(Object.entries(first))
  const sums = mapCost(second, (amount, resource) =>
    Math.min(sign * amount + (earlier.get(resource) ?? 0), Number.MAX_SAFE_INTEGER),
  )
  return Object.freeze({ ...first, ...sums })
}

/** One of `count` whole parts that add up to a cost. The first parts take what is left over. */
export function partOf(cost: Cost, part: number, count: number): Cost {
  if (count === 1) return cost
  return mapCost(cost, (amount) => {
    const leftOver = amount % count
    return (amount - leftOver) / count + (part < leftOver ? 1 : 0)
  })
}
