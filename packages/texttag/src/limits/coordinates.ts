import { checkRecord, checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'

/**
 * The largest coordinate, speed or distance. Sums and products of such numbers still fit in a
 * 32-bit float.
 */
export const maxCoordinate = 1e12

export const radiansPerDegree = Math.PI / 180

export function isCoordinate(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= maxCoordinate
}

export function checkCoordinate(value: unknown, name: string): asserts value is number {
  if (!isCoordinate(value)) reject(name, 'a finite number within ±1e12', value)
}

export function checkPosition(at: Position, name: string): void {
  if (at && isCoordinate(at.x) && isCoordinate(at.y) && isCoordinate(at.z ?? 0)) return
  checkRecord(at, name)
  for (const axis of ['x', 'y', 'z'] as const) checkCoordinate(at[axis], `${name}.${axis}`)
}

const liftKeys: KnownKeys<Position> = { x: 'number', y: 'number', z: 'number' }

export function checkLift(lift: Partial<Position>): void {
  checkRecord(lift, 'lift')
  checkSpelling(lift, liftKeys, 'lift')
  checkCoordinate(lift.x ?? 0, 'lift.x')
  checkCoordinate(lift.y ?? 0, 'lift.y')
  checkCoordinate(lift.z ?? 0, 'lift.z')
}
