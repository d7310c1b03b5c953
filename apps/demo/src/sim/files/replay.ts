import * as v from 'valibot'
import { commandSchema, whole } from '../../protocol/commands'
import { execute } from '../commands'
import type { Content } from '../content'
import { playUntil, startMatch } from '../match'
import { playerCount } from '../players'
import { setupSchema } from '../setup'
import type { World } from '../world'
import { seal, unseal } from './envelope'
import { hashOf } from './save'

const inputSchema = v.tuple([whole, v.pipe(whole, v.ltValue(playerCount)), commandSchema])

/** A person's command: the tick after which it came, the player, and the command. */
export type Input = v.InferOutput<typeof inputSchema>

const replaySchema = v.object({
  setup: setupSchema,
  inputs: v.array(inputSchema),
  tick: whole,
  hash: v.string(),
})

/** Only people's commands are kept, because the seed decides the computer's. */
export function writeReplay(world: World, inputs: readonly Input[]): string {
  return seal('replay', { setup: world.setup, inputs, tick: world.tick, hash: hashOf(world) })
}

/** Plays a replay to its end. Throws unless it ends in the state that was recorded. */
export function playReplay(content: Content, text: string): World {
  const replay = unseal('replay', replaySchema, text)
  const world = startMatch(content, replay.setup)
  for (const [tick, player, command] of replay.inputs) {
    playUntil(world, tick)
    execute(world, player, command)
  }
  playUntil(world, replay.tick)
  if (hashOf(world) !== replay.hash) {
    throw new Error('This replay ends differently here: it was recorded under other rules.')
  }
  return world
}
