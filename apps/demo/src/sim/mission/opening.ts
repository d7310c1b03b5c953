import { type Point, tileSize } from '../../protocol/space'
import { giveOrder } from '../entity'
import { type Base, bases, beacon, camps, logPiles, purses, rifts } from '../map/layout'
import { gloom, keeper, wilds } from '../players'
import { findTree } from '../units/gathering'
import { spawn, spawnMine } from '../units/lifecycle'
import type { World } from '../world'

const richMineGold = 12_500
const sideMineGold = 5000

function beside({ x, y }: Point, east: number, north: number): Point {
  return { x: x + east * tileSize, y: y + north * tileSize }
}

function foundBase(world: World, player: number, { hall, mines, post }: Base): void {
  world.economy.grant(player, 'gold', 420)
  world.economy.grant(player, 'lumber', 160)
  const [mine] = mines.map((at, i) => spawnMine(world, at, i === 0 ? richMineGold : sideMineGold))
  const longhouse = spawn(world, 'hall', player, hall)
  if (mine) longhouse.rally = { at: { x: mine.x, y: mine.y }, target: mine.id }
  for (let i = 0; i < 5; i++) {
    const settler = spawn(world, 'sett', player, beside(hall, (i - 2) * 0.6, -2.2))
    const tile = i >= 3 ? findTree(world, settler, settler) : undefined
    if (tile !== undefined) giveOrder(settler, { kind: 'chop', tile })
    else if (mine) giveOrder(settler, { kind: 'mine', target: mine.id })
  }
  spawn(world, 'pike', player, post)
}

function pitchCamp(world: World, at: Point): number[] {
  return [
    spawn(world, 'trol', wilds, at),
    spawn(world, 'wolf', wilds, beside(at, -0.9, -0.7)),
    spawn(world, 'wolf', wilds, beside(at, 0.9, -0.7)),
  ].map(({ id }) => id)
}

/** Sets the alliances, and puts everything on the map. */
export function layOut(world: World): void {
  const { economy, defenders } = world
  const friends = [keeper, ...defenders.map(({ player }) => player)]
  for (const player of friends) {
    for (const other of friends) {
      if (other !== player)
        economy.alliances.set(player, other, { allied: true, sharedVision: true })
    }
  }
  for (const player of [...friends, gloom, wilds]) economy.setGivesBounty(player, true)

  spawn(world, 'beac', keeper, beacon)
  for (const [seat, base] of bases.entries()) {
    const defender = defenders[seat]
    if (defender) foundBase(world, defender.player, base)
  }
  for (const at of rifts) spawn(world, 'rift', gloom, at).rally = { at: beside(at, 0, -3) }
  for (const at of purses) spawn(world, 'coin', wilds, at)
  for (const at of logPiles) spawn(world, 'logs', wilds, at)
  world.progress.camps = camps.map((at) => pitchCamp(world, at))
}
