import { floorMicros } from '@rtskit/common'
import { type Curve, curveOf } from './curves'
import { type ResolvedStyle, resolveStyle } from './resolve'
import type { TextStyle } from './types'

/** What a style said when it was read, in the form that each frame needs. */
export interface Look {
  /** Spreads looks over the lanes of a small cache. */
  readonly serial: number
  readonly source: TextStyle
  readonly style: ResolvedStyle
  readonly curve: Curve | undefined
  /** In µs. */
  readonly lifetime: number
  /** In µs. */
  readonly fadeStart: number
  /** Every value in the source, which shows whether it has changed. None if it is frozen. */
  values: unknown[] | undefined
}

/** A shadow's offset is the deepest object in a style. */
const deepest = 2

/** Lists the keys and values in an object, and gives whether it is frozen throughout. */
function listValues(object: object, values: unknown[], depth: number): boolean {
  let frozen = Object.isFrozen(object)
  for (const key in object) {
    const value = (object as Record<string, unknown>)[key]
    values.push(key, value)
    if (typeof value !== 'object' || value === null || depth === deepest) continue
    if (Array.isArray(value)) {
      values.push(value[0], value[1], value[2], value[3])
      frozen &&= Object.isFrozen(value)
    } else if (!listValues(value, values, depth + 1)) frozen = false
  }
  return frozen
}

/** Follows {@link listValues} from `start`. Gives where it ended, or -1 at a difference. */
function matchValues(object: object, values: unknown[], start: number, depth: number): number {
  let at = start
  for (const key in object) {
    const value = (object as Record<string, unknown>)[key]
    if (values[at++] !== key || values[at++] !== value) return -1
    if (typeof value !== 'object' || value === null || depth === deepest) continue
    if (Array.isArray(value)) {
      for (let i = 0; i < 4; i++) if (values[at++] !== value[i]) return -1
    } else at = matchValues(value, values, at, depth + 1)
    if (at < 0) return -1
  }
  return at
}

const looks = /* @__PURE__ */ new WeakMap<TextStyle, Look>()
let looksMade = 0

/** Checks and reads a style. An object that has not changed is read only once. */
export function lookOf(source: TextStyle): Look {
  const known = looks.get(source)
  if (known && (!known.values || matchValues(source, known.values, 0, 0) === known.values.length)) {
    return known
  }
  const style = resolveStyle(source)
  const values: unknown[] = []
  const look: Look = {
    serial: looksMade++ & 0xffff,
    source,
    style,
    curve: curveOf(style.animation),
    lifetime: floorMicros(style.lifetime * 1000),
    fadeStart: floorMicros(Math.min(style.fadeStart, style.lifetime) * 1000),
    values: listValues(source, values, 0) ? undefined : values,
  }
  looks.set(source, look)
  return look
}
