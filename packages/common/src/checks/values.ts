import { reject, show } from './errors'

/** Whether it is an object, and not an array or `null`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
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

/** For an optional callback, so `undefined` passes. */
export function checkCallback(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== 'function') reject(name, 'a function', value)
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
