import { type CheckedPrice, overridePrice, type PartialPrice } from '../catalog/price'
import type { Tech } from '../catalog/tech'
import type { Player, Tally } from '../state/records'
import { tallyOf } from './counts'

/** What a player pays for a unit type, or for the next level of a research. */
export function priceFor(player: Player, tech: Tech): CheckedPrice {
  const { live, price } = tallyOf(player, tech)
  const { prices } = tech
  return overridePrice(prices[Math.min(live, prices.length - 1)] as CheckedPrice, price)
}

/** A price with neither a cost nor a time is the catalog's, and is not stored. */
export function setOwnPrice(tally: Tally, price: PartialPrice): void {
  tally.price = price.cost === undefined && price.time === undefined ? undefined : price
}
