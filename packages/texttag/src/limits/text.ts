import { checkFinite, reject } from '@rtskit/common/checks'

/** The longest text of a label, in UTF-16 code units. */
export const maxTextLength = 1024

export function checkText(text: unknown, name = 'text'): asserts text is string {
  if (typeof text !== 'string') reject(name, 'a string', text)
  if (text.length > maxTextLength) {
    throw new RangeError(`${name} must be at most ${maxTextLength} characters, got ${text.length}`)
  }
}

/** Cuts a text to the longest that a label can hold. It never splits a surrogate pair. */
export function clipText(text: string): string {
  if (text.length <= maxTextLength) return text
  return text.slice(0, maxTextLength).replace(/[\ud800-\udbff]$/, '')
}

/** What a label shows for a text or a number. */
export function toText(value: string | number, format?: (amount: number) => string): string {
  if (typeof value !== 'number') {
    checkText(value)
    return value
  }
  checkFinite(value, 'text')
  if (format === undefined) return `${Math.round(value)}`
  if (typeof format !== 'function') reject('format', 'a function', format)
  const text = format(value)
  checkText(text, 'the result of format')
  return text
}
