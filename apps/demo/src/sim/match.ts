import type { Command } from '../protocol/commands'
import { stepMs } from '../protocol/space'
import { execute } from './commands'
import { playDefender } from './computer/defender'
import { playGloom } from './computer/gloom'
import type { Content } from './content'
import { beginMission, followMission } from './mission/mission'
import { gloom } from './players'
import type { Setup } from './setup'
import { stepEntity } from './units/behaviour'
import { separate } from './units/crowding'
import { followProduction } from './units/deliveries'
import { World } from './world'

/**
 * Ticks between a computer player's turns. Each player uses a different tick, to spread the work.
 */
const thinkEvery = 10

/** An empty world with its listeners attached. A new match or a loaded save fills it. */
export function createWorld(content: Content, setup: Setup): World {
  const world = new World(content, setup)
  followProduction(world)
  followMission(world)
  return world
}

export function startMatch(content: Content, setup: Setup): World {
  const world = createWorld(content, setup)
  beginMission(world)
  world.findStores()
  return world
}

function takeTurn(
  world: World,
  player: number,
  play: (world: World, player: number) => Iterable<Command>,
): void {
  if (world.tick % thinkEvery !== player) return
  for (const command of play(world, player)) execute(world, player, command)
}

/** Plays `stepMs` of the match. Once it has ended, nothing changes. */
export function step(world: World): void {
  if (world.progress.ending) return
  world.tick++
  takeTurn(world, gloom, playGloom)
  for (const { player, computer } of world.defenders) {
    if (computer) takeTurn(world, player, playDefender)
  }

  const entities = [...world.entities.values()]
  world.neighbours.update(entities)
  world.findStores()
  for (const entity of entities) stepEntity(world, entity)
  separate(world, entities)
  world.timeline.advance(stepMs)
}

/** Steps up to a tick, or to the end of the match. */
export function playUntil(world: World, tick = Number.POSITIVE_INFINITY): void {
  while (world.tick < tick && !world.progress.ending) step(world)
}
