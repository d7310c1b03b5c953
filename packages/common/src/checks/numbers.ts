import { reject } from './errors'

/** Whether it is an exact whole number from 0. */
export function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

/** Whether it is a number from `min` to `max`, both included. */
export function isInRange(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && value >= min && value <= max
}

/** For amounts, counts, indexes and player numbers. */
export function checkWhole(value: unknown, name: string): asserts value is number {
  if (!isWhole(value)) reject(name, 'a whole number from 0', value)
}

export function checkFinite(value: unknown, name: string): asserts value is number {
  if (!Number.isFinite(value)) reject(name, 'a finite number', value)
}

export function checkNonNegative(value: unknown, name: string): asserts value is number {
  if (!isInRange(value, 0, Number.MAX_VALUE)) reject(name, 'a finite number from 0', value)
}

/** Returns a number from `min` to `max`, both included, and throws on any other value. */
export function numberInRange(value: unknown, min: number, max: number, name: string): number {
  if (!isInRange(value, min, max)) reject(name, `a number from ${min} to ${max}`, value)
  return withoutNegativeZero(value)
}

/** Returns a whole number from `min` to `max`, both included, and throws on any other value. */
export function wholeInRange(value: unknown, min: number, max: number, name: string): number {
  if (!Number.isInteger(value) || !isInRange(value, min, max)) {
    reject(name, `a whole number from ${min} to ${max}`, value)
  }
  return withoutNegativeZero(value)
}

/** Returns a whole number from 0 that is ready to be stored, and throws on any other value. */
export function toWhole(value: unknown, name: string): number {
  checkWhole(value, name)
  return withoutNegativeZero(value)
}

/** JSON writes -0 as 0. State must never hold -0, or it would differ from its own save. */
export function withoutNegativeZero(value: number): number {
  return value + 0
}
