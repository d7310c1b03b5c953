import { isInRange } from '@rtskit/common/checks'
import type { LayeredFields } from '../layers/fields'

/** The numbers that a key may hold. */
export interface NumberRange {
  /** The end of the error message `key must be …`. */
  readonly expected: string
  accepts(number: number): boolean
}

/** Any number from `min` to `max`. */
export function between(min: number, max: number): NumberRange {
  return {
    expected: `a number from ${min} to ${max}`,
    accepts: (number) => isInRange(number, min, max),
  }
}

/** A whole number from `min` to `max`. */
export function wholeFrom(min: number, max: number): NumberRange {
  return {
    expected: `a whole number from ${min} to ${max}`,
    accepts: (number) => Number.isInteger(number) && isInRange(number, min, max),
  }
}

/** The game's own integers have 32 bits. Their sums and products stay exact here. */
export const maxInteger = 2_147_483_647

const maxListLength = 256

/** For costs and counts. */
export const whole = /* @__PURE__ */ wholeFrom(0, maxInteger)
/** For times and factors. */
export const amount = /* @__PURE__ */ between(0, maxInteger)
/** For rates, such as a tax. */
export const share = /* @__PURE__ */ between(0, 1)

/** For limits on food. */
export const wholeOrHalf: NumberRange = {
  expected: `a whole or half number from 0 to ${maxInteger}`,
  accepts: (number) => whole.accepts(Math.floor(number)) && Number.isInteger(number * 2),
}

/** For a unit's food. `Production` accepts no larger amount. */
export const food: NumberRange = {
  expected: 'a whole or half number from 0 to 100000000',
  accepts: (number) => wholeOrHalf.accepts(number) && number <= 1e8,
}

/** Returns a number in the range, or `undefined` if the key is absent or empty. */
export function readNumber(
  fields: LayeredFields,
  key: string,
  range: NumberRange,
): number | undefined {
  const number = fields.number(key)
  return number === undefined || range.accepts(number) ? number : fields.reject(key, range.expected)
}

/** Returns a number in the range, or `fallback` if the key is absent. An empty key is an error. */
export function readRule(
  fields: LayeredFields,
  key: string,
  range: NumberRange,
  fallback: number,
): number {
  return (
    readNumber(fields, key, range) ??
    (fields.entry(key) ? fields.reject(key, range.expected) : fallback)
  )
}

/** Returns a list of numbers in the range, or `undefined` if the key is absent. */
export function readNumbers(
  fields: LayeredFields,
  key: string,
  range: NumberRange,
): number[] | undefined {
  const numbers = fields.numbers(key)
  if (numbers && !(numbers.length <= maxListLength && numbers.every(range.accepts))) {
    fields.reject(key, `up to ${maxListLength} values, each ${range.expected}`)
  }
  return numbers
}

/** Rounds to a microsecond, so that 1.1 s is exactly 1,100 ms. */
export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1e6) / 1e3
}
