import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import * as v from 'valibot'
import { whole } from '../../protocol/commands'
import { type Viewpoint, viewpointSchema } from '../../protocol/viewpoint'
import type { Content } from '../content'
import { createEntity, entitySchema } from '../entity'
import { createWorld } from '../match'
import { progressSchema } from '../mission/progress'
import { setupSchema } from '../setup'
import { place } from '../units/lifecycle'
import type { World } from '../world'
import { digest, seal, unseal } from './envelope'
import { fromFormat1 } from './format-1'

const stateSchema = v.object({
  setup: setupSchema,
  tick: whole,
  nextId: whole,
  generator: v.array(v.number()),
  progress: progressSchema,
  chopped: v.array(v.tuple([whole, whole])),
  entities: v.array(entitySchema),
  // The packages check their own snapshots.
  timeline: v.unknown(),
})

const saveSchema = v.object({ ...stateSchema.entries, viewpoint: v.optional(viewpointSchema) })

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
    timeline: world.timeline.snapshot(),
  }
}

/** A hash of the whole state. */
export function hashOf(world: World): string {
  return digest(stateOf(world))
}

export function saveMatch(world: World, viewpoint?: Viewpoint): string {
  return seal('save', { ...stateOf(world), viewpoint })
}

/** Builds a new world, so a save that is refused does not change the running one. */
export function openSave(
  content: Content,
  text: string,
): { world: World; viewpoint: Viewpoint | undefined } {
  const state = unseal('save', saveSchema, text, fromFormat1)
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
  world.findStores()
  world.timeline.restore(state.timeline)
  return { world, viewpoint: state.viewpoint }
}

export function loadMatch(content: Content, text: string): World {
  return openSave(content, text).world
}
