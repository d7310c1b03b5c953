import {
  checkBoolean,
  checkFinite,
  checkNonNegative,
  checkRecord,
  checkSpelling,
  numberInRange,
  reject,
} from '@rtskit/common/checks'
import { checkEntityId, type Position } from '@rtskit/common/host'
import { checkLift, checkPosition } from '../limits/coordinates'
import { maxScale } from '../limits/scale'
import { spawnArgumentKeys } from './known-keys'
import type { Anchoring, GroupKey, SpawnOptions } from './types'

function checkGroupKey(key: GroupKey, name: string): void {
  const isKey = typeof key === 'string' || Number.isFinite(key) || Object(key) === key
  if (!isKey) reject(name, 'a string, a finite number or an object', key)
}

export function checkAnchor(at: Position, { follow, lift }: Anchoring): void {
  checkPosition(at, 'at')
  if (follow !== undefined) checkBoolean(follow, 'follow')
  if (lift !== undefined) checkLift(lift)
}

/** Checks all the options except the anchoring, the drift and the format. */
export function checkSpawnOptions(options: SpawnOptions): void {
  checkRecord(options, 'options')
  checkSpelling(options, spawnArgumentKeys, 'options')
  const { merge, mergeWindow, stack, once, scale, angle } = options
  if (merge !== undefined) checkGroupKey(merge, 'merge')
  if (stack !== undefined) checkGroupKey(stack, 'stack')
  if (mergeWindow !== undefined) checkNonNegative(mergeWindow, 'mergeWindow')
  if (once !== undefined) checkEntityId(once, 'once')
  if (scale !== undefined) numberInRange(scale, 0, maxScale, 'scale')
  if (angle !== undefined) checkFinite(angle, 'angle')
}
