import { isWhole, reject, withoutNegativeZero } from '@rtskit/common/checks'

/** The most food of one entity. It is low enough that the sum over all entities is exact. */
export const maxFood = 1e8

/** Describes a valid amount of food, for an error message. */
export const expectedFood = `a whole or half number from 0 to ${maxFood}`

/** Whether it is a whole or half number from 0. Sums of such numbers are exact. */
export function isHalves(value: unknown): value is number {
  return isWhole(value) || (typeof value === 'number' && isWhole(value * 2))
}

export function checkHalves(value: unknown, name: string): asserts value is number {
  if (!isHalves(value)) reject(name, 'a whole or half number from 0', value)
}

export function isFood(value: unknown): value is number {
  return isHalves(value) && value <= maxFood
}

/** Returns an amount of food that is ready to be stored, and throws on any other value. */
export function toFood(value: unknown, name: string): number {
  return isFood(value) ? withoutNegativeZero(value) : reject(name, expectedFood, value)
}
