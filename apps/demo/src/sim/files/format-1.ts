import * as v from 'valibot'
import { orderSchema } from '../entity'

/** In format 1, a worker remembered one order: the work to go back to. */
const entitySchema = v.pipe(
  v.looseObject({ id: v.number(), type: v.string(), interrupted: v.nullable(orderSchema) }),
  v.transform(({ interrupted, ...entity }) => {
    const work = interrupted ? [interrupted] : []
    const isBuilding = v.is(v.object({ kind: v.literal('build') }), entity.order)
    return {
      ...entity,
      queued: isBuilding ? work : [],
      shelved: entity.type === 'mili' ? work : [],
    }
  }),
)

/** This leaves out the interface's text, which format 1 kept with the rules. */
const rulesetSchema = v.object({
  // Tax was always rounded down.
  economy: v.looseObject({ taxRounding: v.optional(v.string(), 'down') }),
  styles: v.unknown(),
})

/** Turns the content of a format 1 save into that of format 2. */
export const fromFormat1 = v.pipe(
  v.looseObject({
    setup: v.looseObject({ ruleset: rulesetSchema }),
    entities: v.array(entitySchema),
    timers: v.looseObject({}),
  }),
  v.transform(({ economy, production, timers, dialogs, boards, ...state }) => ({
    ...state,
    timeline: {
      kind: 'timeline',
      version: 1,
      clock: timers.clock,
      members: { economy, production, timers, dialogs, boards },
    },
  })),
)
