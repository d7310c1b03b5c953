import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  numberInRange,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import { toColor } from '@rtskit/common/text'
import { toMicros, toMillis } from '@rtskit/common/time'
import { sameData } from '@rtskit/common/views'
import { checkPosition } from '../limits/coordinates'
import { checkText } from '../limits/text'
import { maxHeight, maxSpeed } from './tag-view'
import type { ScriptTagChanges, ScriptTagView } from './types'

/** New values for some fields of a view. */
export type ViewChanges = { -readonly [Key in keyof ScriptTagView]?: ScriptTagView[Key] }

const changeKeys: KnownKeys<ScriptTagChanges> = {
  text: 'string',
  height: 'number',
  at: 'object',
  color: ['string', 'array'],
  velocity: 'object',
  permanent: 'boolean',
  lifespan: 'number',
  fadepoint: 'number',
  suspended: 'boolean',
  age: 'number',
}

/**
 * Checks and copies the host's changes. The caller adds the text and the time, which need state.
 */
export function readChanges(changes: ScriptTagChanges): ViewChanges {
  checkRecord(changes, 'changes')
  checkSpelling(changes, changeKeys, 'changes')
  const { text, height, at, color, velocity } = changes
  const result: ViewChanges = {}
  if (text !== undefined) checkText(text)
  if (height !== undefined) result.height = numberInRange(height, 0, maxHeight, 'height')
  if (at !== undefined) {
    checkPosition(at, 'at')
    result.at = Object.freeze({
      x: withoutNegativeZero(at.x),
      y: withoutNegativeZero(at.y),
      z: withoutNegativeZero(at.z ?? 0),
    })
  }
  if (color !== undefined) result.color = toColor(color)
  if (velocity !== undefined) {
    checkRecord(velocity, 'velocity')
    result.velocity = Object.freeze({
      x: numberInRange(velocity.x, -maxSpeed, maxSpeed, 'velocity.x'),
      y: numberInRange(velocity.y, -maxSpeed, maxSpeed, 'velocity.y'),
    })
  }
  for (const flag of ['permanent', 'suspended'] as const) {
    if (changes[flag] === undefined) continue
    checkBoolean(changes[flag], flag)
    result[flag] = changes[flag]
  }
  for (const duration of ['lifespan', 'fadepoint'] as const) {
    const ms = changes[duration]
    if (ms !== undefined) result[duration] = toMillis(toMicros(ms, duration))
  }
  return result
}

/** Whether any of the new values differs from the view's. */
export function changesView(view: ScriptTagView, changes: ViewChanges): boolean {
  let key: keyof ViewChanges
  for (key in changes) if (!sameData(changes[key], view[key])) return true
  return false
}
