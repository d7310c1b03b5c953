import { isInRange, reject, withoutNegativeZero } from '@rtskit/common/checks'

// The limits on numbers that both the catalog and a caller can give.

export const maxQueueSize = 10_000
export const maxLanes = 1000
export const maxUnitsInJob = 10_000
export const maxFactor = 1e6

// These keep every deadline finite.
export const minSpeed = 0.001
export const maxSpeed = 1e6
export const validSpeed = '0, or a number from 0.001 to 1000000'

export function isSpeed(value: unknown): boolean {
  return value === 0 || isInRange(value, minSpeed, maxSpeed)
}

export function readSpeed(speed: number, name: string): number {
  if (!isSpeed(speed)) reject(name, validSpeed, speed)
  return withoutNegativeZero(speed)
}
