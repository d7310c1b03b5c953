import { type Shape, shape } from '@rtskit/common/snapshot'
import { maxTime } from '@rtskit/common/time'
import { maxCoordinate } from '../limits/coordinates'
import { maxTextLength } from '../limits/text'
import type { ScriptTagView } from './types'

/** The greatest text height. It gives the largest font, of 256 pixels. */
export const maxHeight = 0.512
/** The greatest speed along an axis, in screen units a second. */
export const maxSpeed = 1000

/** Returns a copy that is frozen at every depth. */
export function copyView(view: ScriptTagView): ScriptTagView {
  const { freeze } = Object
  const { id, text, height, at, color, velocity, permanent, lifespan, fadepoint, suspended, time } =
    view
  return freeze({
    id,
    text,
    height,
    at: freeze({ x: at.x, y: at.y, z: at.z }),
    color: freeze([color[0], color[1], color[2], color[3]] as const),
    velocity: freeze({ x: velocity.x, y: velocity.y }),
    permanent,
    lifespan,
    fadepoint,
    suspended,
    time,
  })
}

/** The view of a tag that is created at `time`, in ms. */
export function defaultView(id: number, time: number): ScriptTagView {
  const { freeze } = Object
  return freeze({
    id,
    text: '',
    height: 0.024,
    at: freeze({ x: 0, y: 0, z: 0 }),
    color: freeze([255, 255, 255, 255] as const),
    velocity: freeze({ x: 0, y: 0 }),
    permanent: true,
    lifespan: 100_000,
    fadepoint: 100_000,
    suspended: false,
    time,
  })
}

/** What a view must look like when it comes from a snapshot or over a network. */
export function viewShape(): Shape<ScriptTagView> {
  const coordinate = shape.number(-maxCoordinate, maxCoordinate)
  const speed = shape.number(-maxSpeed, maxSpeed)
  return shape.object<ScriptTagView>({
    id: shape.whole(),
    text: shape.custom(
      `a string of at most ${maxTextLength} characters`,
      (value) => typeof value === 'string' && value.length <= maxTextLength,
    ),
    height: shape.number(0, maxHeight),
    at: shape.object({ x: coordinate, y: coordinate, z: coordinate }),
    color: shape.color(),
    velocity: shape.object({ x: speed, y: speed }),
    permanent: shape.boolean(),
    lifespan: shape.number(0, maxTime),
    fadepoint: shape.number(0, maxTime),
    suspended: shape.boolean(),
    time: shape.number(-2 * maxTime, 2 * maxTime),
  })
}
