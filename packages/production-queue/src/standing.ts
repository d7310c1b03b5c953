import { checkOneOf, checkWhole, sameData } from '@rtskit/common'
import { readLimit } from './catalog/compile'
import { priceKeys } from './catalog/known-keys'
import { findRequired, findTech } from './catalog/tech'
import type { Price } from './catalog/types'
import { checkOptions } from './check-options'
import { checkRange, type OwnPrice, readPrice } from './cost'
import { limitOf, setOwnPrice, type Tally, tallyOf } from './player'
import type { Counting } from './types'
import { findPlayer, type World } from './world'

// A player's standing in a tech, read and set by a caller's arguments. A bad argument throws here.

export function findTally(world: World, player: number, type: string, kinds?: string): Tally {
  return tallyOf(findPlayer(world, player), findTech(world.tree, type, 'type', kinds))
}

export function countOf(world: World, player: number, type: string, counting: Counting): number {
  checkOneOf(counting, ['live', 'requirement', 'limit'], 'counting')
  const tech = (counting === 'requirement' ? findRequired : findTech)(world.tree, type, 'type')
  const { live, former, held } = tallyOf(findPlayer(world, player), tech)
  if (counting === 'limit') return tech.kind === 'research' ? live + held : held
  return counting === 'live' ? live : live + former
}

// Each of these returns `true` if it changed anything.

export function changePrice(world: World, player: number, type: string, price: Price): boolean {
  const tally = findTally(world, player, type, 'unit or research')
  checkOptions(price, priceKeys, 'price')
  const own = readPrice<OwnPrice>(price, 'price', {})
  world.treasury.validate(player, own.cost)
  const previous = tally.price
  setOwnPrice(tally, own)
  return !sameData(previous, tally.price)
}

export function changeLimit(world: World, player: number, type: string, limit?: number): boolean {
  const tally = findTally(world, player, type)
  const previous = limitOf(tally)
  tally.limit = limit === undefined ? limit : readLimit(limit, 'limit')
  return limitOf(tally) !== previous
}

export function changeLevel(
  world: World,
  player: number,
  research: string,
  level: number,
): boolean {
  const tally = findTally(world, player, research, 'research')
  checkWhole(level, 'level')
  checkRange(level, 'level', 0, tally.tech.limit)
  const previous = tally.live
  tally.live = level + 0
  return level !== previous
}
