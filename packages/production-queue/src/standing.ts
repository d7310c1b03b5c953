import { checkOneOf, checkWhole } from '@rtskit/common'
import { readLimit } from './catalog/compile'
import { findRequired, findTech } from './catalog/tech'
import type { Price } from './catalog/types'
import { checkRange, nothing, type OwnPrice, readPrice } from './cost'
import { setOwnPrice, type Tally, tallyOf } from './player'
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

export function changePrice(world: World, player: number, type: string, price: Price): void {
  const tally = findTally(world, player, type, 'unit or research')
  const own = readPrice<OwnPrice>(price, 'price', {})
  // Only the treasury knows which resources there are.
  world.treasury.shortage(player, own.cost ?? nothing)
  setOwnPrice(tally, own)
}

export function changeLimit(world: World, player: number, type: string, limit?: number): void {
  findTally(world, player, type).limit = limit === undefined ? limit : readLimit(limit, 'limit')
}

export function changeLevel(world: World, player: number, research: string, level: number): void {
  const tally = findTally(world, player, research, 'research')
  checkWhole(level, 'level')
  checkRange(level, 'level', 0, tally.tech.limit)
  tally.live = level + 0
}
