import type { Price } from '../catalog/definitions'
import { priceKeys } from '../catalog/known-keys'
import { type CheckedPrice, overridePrice, type PartialPrice, readPrice } from '../catalog/price'
import type { Tech } from '../catalog/tech'
import { checkOptions } from '../options/check-options'
import type { Player, Tally } from '../state/records'
import { tallyOf } from './counts'

/** What a player pays for a unit type, or for a level of a research, before modifiers. */
export function priceFor(player: Player, tech: Tech, level = 1): CheckedPrice {
  const { price } = tallyOf(player, tech)
  const { prices } = tech
  return overridePrice(prices[Math.min(level, prices.length) - 1] as CheckedPrice, price)
}

/** A price with neither a cost nor a time is the catalog's, and is not stored. */
export function setOwnPrice(tally: Tally, price: PartialPrice): void {
  tally.price = price.cost === undefined && price.time === undefined ? undefined : price
}

/** Checks a price that a caller gives. */
export function readGivenPrice(price: Price): PartialPrice {
  checkOptions(price, priceKeys, 'price')
  return readPrice(price, 'price')
}
