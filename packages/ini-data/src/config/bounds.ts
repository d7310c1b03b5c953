import type { LayeredFields } from '../layers/fields'

/** The numbers that a key may hold. */
export interface Bounds {
  /** Completes `key must be …`. */
  readonly expected: string
  accepts(number: number): boolean
}

export function between(min: number, max: number): Bounds {
  return {
    expected: `a number from ${min} to ${max}`,
    accepts: (number) => number >= min && number <= max,
  }
}

export function wholeUpTo(max: number): Bounds {
  return {
    expected: `a whole number from 0 to ${max}`,
    accepts: (number) => Number.isInteger(number) && number >= 0 && number <= max,
  }
}

/** The game's own integers have 32 bits. Sums and products of these stay exact here. */
export const largest = 2_147_483_647

export const whole = /* @__PURE__ */ wholeUpTo(largest)
export const amount = /* @__PURE__ */ between(0, largest)
export const share = /* @__PURE__ */ between(0, 1)

export const halves: Bounds = {
  expected: 'a whole or half number from 0',
  accepts: (number) => whole.accepts(Math.floor(number)) && Number.isInteger(number * 2),
}

/** A number within bounds, or `undefined` if the key is absent or empty. */
export function optional(fields: LayeredFields, key: string, bounds: Bounds): number | undefined {
  const number = fields.number(key)
  return number === undefined || bounds.accepts(number)
    ? number
    : fields.reject(key, bounds.expected)
}

/** A rule: `fallback` if the key is absent, and an error if it is empty. */
export function rule(fields: LayeredFields, key: string, bounds: Bounds, fallback: number): number {
  return (
    optional(fields, key, bounds) ??
    (fields.entry(key) ? fields.reject(key, bounds.expected) : fallback)
  )
}

export function listWithin(
  fields: LayeredFields,
  key: string,
  bounds: Bounds,
): number[] | undefined {
  const numbers = fields.numbers(key)
  if (numbers && !(numbers.length <= 256 && numbers.every(bounds.accepts))) {
    fields.reject(key, `up to 256 values, each ${bounds.expected}`)
  }
  return numbers
}

/** To the microsecond, so that 1.1 s is 1,100 ms and not a hair more. */
export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1e6) / 1e3
}
