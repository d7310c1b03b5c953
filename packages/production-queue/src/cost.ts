import { checkRecord, checkWhole, reject, toMicros, toMillis } from '@rtskit/common'
import type { Cost, Price } from './catalog/types'

/** A checked price. Its time is in microseconds, and may have a fraction. */
export interface Quote {
  readonly cost: Cost
  readonly time: number
}

/** A player's own price. What it leaves out is the catalog's. */
export type OwnPrice = { readonly [Part in keyof Quote]?: Quote[Part] | undefined }

export const nothing: Cost = /* @__PURE__ */ Object.freeze({})
export const free: Quote = { cost: nothing, time: 0 }

/** A frozen cost, which jobs, verdicts and events can share. `undefined` leaves a resource out. */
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
  return mapCost(cost, (amount, resource) => {
    checkWhole(amount, `${name}.${resource}`)
    // Adding 0 turns -0 into 0, as a save does.
    return amount + 0
  })
}

/** Keeps the part of a microsecond, as in `1000 / 60`, so that a run of jobs does not drift. */
function readTime(ms: number, name: string): number {
  const whole = toMicros(ms, name) + 0
  return toMillis(whole) >= ms - 1e-6 ? whole : ms * 1000
}

/** What the price leaves out comes from `fallback`. */
export function readPrice<Fallback extends OwnPrice>(
  price: Price,
  name: string,
  fallback: Fallback,
): Fallback {
  checkRecord(price, name)
  const { cost, time } = price
  return {
    cost: cost === undefined ? fallback.cost : readCost(cost, `${name}.cost`),
    time: time === undefined ? fallback.time : readTime(time, `${name}.time`),
  } as Fallback
}

export function checkRange(value: unknown, name: string, least: number, most: number): void {
  if (typeof value !== 'number' || !(value >= least && value <= most)) {
    reject(name, `a number from ${least} to ${most}`, value)
  }
}

/** Rounded down. Dividing back makes 0.29 of 100 come to 29, where the product is 28.999…. */
export function shareOf(cost: Cost, share: number): Cost {
  if (share === 1) return cost
  return mapCost(cost, (amount) => {
    const nearest = Math.round(amount * share) + 0
    return nearest / amount > share ? nearest - 1 : nearest
  })
}

export function addCosts(first: Cost, second: Cost): Cost {
  const earlier = new Map(Object.entries(first))
  const sums = mapCost(second, (amount, resource) =>
    Math.min(amount + (earlier.get(resource) ?? 0), Number.MAX_SAFE_INTEGER),
  )
  return Object.freeze({ ...first, ...sums })
}
