/** The host's own id for a unit or building. `1` and `'1'` are different entities. */
export type EntityId = number | string

/** A place in the host's world. */
export interface Position {
  /** World units. */
  readonly x: number
  /** World units. */
  readonly y: number
  /** World units; 0 when left out. */
  readonly z?: number
}

const longestQuote = 60

/** A short, unambiguous rendering of any value, for error messages. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > longestQuote ? `${value.slice(0, longestQuote)}…` : value)
  }
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `an array of ${value.length}`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** Throws the one shape of error that a bad argument gets: `gold must be …, got NaN`. */
export function reject(name: string, expected: string, value: unknown): never {
  const message = `${name} must be ${expected}, got ${show(value)}`
  throw typeof value === 'number' ? new RangeError(message) : new TypeError(message)
}

export function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

export function isEntityId(value: unknown): value is EntityId {
  return typeof value === 'string' || Number.isFinite(value)
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Amounts, counts, indexes and player numbers. */
export function checkWhole(value: unknown, name: string): asserts value is number {
  if (!isWhole(value)) reject(name, 'a whole number from 0', value)
}

export function checkFinite(value: unknown, name: string): asserts value is number {
  if (!Number.isFinite(value)) reject(name, 'a finite number', value)
}

export function checkNonNegative(value: unknown, name: string): asserts value is number {
  if (!Number.isFinite(value) || (value as number) < 0) {
    reject(name, 'a finite number from 0', value)
  }
}

export function checkString(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string') reject(name, 'a string', value)
}

export function checkBoolean(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== 'boolean') reject(name, 'true or false', value)
}

export function checkRecord(value: unknown, name: string): asserts value is object {
  if (!isRecord(value)) reject(name, 'an object', value)
}

export function checkEntityId(value: unknown, name: string): asserts value is EntityId {
  if (!isEntityId(value)) reject(name, 'a string or a finite number', value)
}

export function checkOneOf<const Choice>(
  value: unknown,
  choices: readonly Choice[],
  name: string,
): asserts value is Choice {
  if (!choices.includes(value as Choice)) {
    reject(name, `one of ${choices.map(show).join(', ')}`, value)
  }
}
