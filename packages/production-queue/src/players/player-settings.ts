import { wholeInRange } from '@rtskit/common/checks'
import { sameData } from '@rtskit/common/views'
import { readLimit } from '../catalog/compile'
import type { Price } from '../catalog/definitions'
import type { Tally } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import { limitOf } from './limits'
import { readGivenPrice, setOwnPrice } from './prices'

// What the host can set for one player. Each function checks its argument, and returns `true` if it
// changed anything.

export function changePrice(
  tally: Tally,
  price: Price,
  player: number,
  treasury: CheckedTreasury,
): boolean {
  const checked = readGivenPrice(price)
  treasury.validate(player, checked.cost)
  const previous = tally.price
  setOwnPrice(tally, checked)
  return !sameData(previous, tally.price)
}

export function changeLimit(tally: Tally, limit: number | undefined): boolean {
  const previous = limitOf(tally)
  tally.limit = limit === undefined ? limit : readLimit(limit, 'limit')
  return limitOf(tally) !== previous
}

export function changeResearchLevel(tally: Tally, level: number): boolean {
  const previous = tally.live
  tally.live = wholeInRange(level, 0, tally.tech.limit, 'level')
  return tally.live !== previous
}
