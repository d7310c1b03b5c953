import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import * as v from 'valibot'
import { whole } from '../../protocol/commands'
import type { Content } from '../content'
import { createEntity, entitySchema } from '../entity'
import { createWorld } from '../match'
import { progressSchema } from '../mission/progress'
import { setupSchema } from '../setup'
import { place } from '../units/lifecycle'
import type { World } from '../world'
import { digest, seal, unseal } from './envelope'

const stateSchema = v.object({
  setup: setupSchema,
  tick: whole,
  nextId: whole,
  generator: v.array(v.number()),
  progress: progressSchema,
  chopped: v.array(v.tuple([whole, whole])),
  entities: v.array(entitySchema),
  // Each package checks its own snapshot.
  economy: v.unknown(),
  production: v.unknown(),
  timers: v.unknown(),
  dialogs: v.unknown(),
  boards: v.unknown(),
})

function stateOf(world: World): v.InferOutput<typeof stateSchema> {
  return {
    setup: world.setup,
    tick: world.tick,
    nextId: world.nextId,
    generator: [...world.generator.getState()],
    progress: world.progress,
    chopped: [...world.grid.chopped],
    entities: Array.from(world.entities.values(), ({ side: _, ...entity }) => ({
      ...entity,
      type: entity.type.id,
    })),
    economy: world.economy.snapshot(),
    production: world.production.snapshot(),
    timers: world.timers.snapshot(),
    dialogs: world.dialogs.snapshot(),
    boards: world.boards.snapshot(),
  }
}

/** A hash of the whole state. */
export function hashOf(world: World): string {
  return digest(stateOf(world))
}

export function saveMatch(world: World): string {
  return seal('save', stateOf(world))
}

/** Builds a new world, so a save that is refused does not change the running one. */
export function loadMatch(content: Content, text: string): World {
  const state = unseal('save', stateSchema, text)
  const world = createWorld(content, state.setup)
  world.tick = state.tick
  world.nextId = state.nextId
  world.generator = xoroshiro128plusFromState(state.generator)
  world.progress = state.progress
  for (const [tile, loads] of state.chopped) world.grid.chop(tile, loads)
  for (const saved of state.entities) {
    const type = world.type(saved.type)
    place(world, Object.assign(createEntity(saved.id, type, saved.owner, saved), saved, { type }))
  }
  world.economy.restore(state.economy)
  world.production.restore(state.production)
  world.timers.restore(state.timers)
  world.dialogs.restore(state.dialogs)
  world.boards.restore(state.boards)
  return world
}
