import { colorSchema, leafSchema, maxTime, wholeSchema } from '@rtskit/common'
import * as v from 'valibot'
import { farthest } from '../position'
import { maxTextLength } from '../text'
import { fastest, tallest } from './tag'
import type { ScriptTagView } from './types'

function between(least: number, most: number): v.GenericSchema<number> {
  return leafSchema(
    `a number from ${least} to ${most}`,
    (value) => typeof value === 'number' && value >= least && value <= most,
  )
}

function createSchema(): v.GenericSchema<unknown, ScriptTagView> {
  const coordinate = between(-farthest, farthest)
  const speed = between(-fastest, fastest)
  const fields = v.strictObject({
    id: wholeSchema(),
    text: leafSchema<string>(
      `a string of at most ${maxTextLength} characters`,
      (value) => typeof value === 'string' && value.length <= maxTextLength,
    ),
    height: between(0, tallest),
    at: v.strictObject({ x: coordinate, y: coordinate, z: coordinate }),
    color: colorSchema(),
    velocity: v.strictObject({ x: speed, y: speed }),
    permanent: v.boolean(),
    lifespan: between(0, maxTime),
    fadepoint: between(0, maxTime),
    suspended: v.boolean(),
    time: between(-2 * maxTime, 2 * maxTime),
  })
  const freeze = (view: ScriptTagView): ScriptTagView => {
    for (const part of [view.at, view.color, view.velocity]) Object.freeze(part)
    return Object.freeze(view)
  }
  return v.pipe(fields, v.transform(freeze))
}

let schema: ReturnType<typeof createSchema> | undefined

/** Gives a frozen copy. */
export function viewSchema(): v.GenericSchema<unknown, ScriptTagView> {
  schema ??= createSchema()
  return schema
}
