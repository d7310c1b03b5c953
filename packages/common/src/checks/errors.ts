const maxQuoteLength = 60

/** Describes any value briefly and exactly, for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const isLong = value.length > maxQuoteLength
    return JSON.stringify(isLong ? `${value.slice(0, maxQuoteLength)}…` : value)
  }
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `an array of ${value.length}`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** Throws the error that every bad argument gets: `gold must be …, got NaN`. */
export function reject(name: string, expected: string, value: unknown): never {
  const message = `${name} must be ${expected}, got ${show(value)}`
  throw typeof value === 'number' ? new RangeError(message) : new TypeError(message)
}
