import { show } from '@rtskit/common/checks'
import { steps } from '../budget'
import { DataError, type Place } from '../errors'
import type { ParseContext } from './parse-context'
import { findOrEnd, skipBlanks } from './scan-text'

/** A key, its value and where it is written. */
export interface Entry extends Place {
  /** As the file spells it. */
  readonly key: string
  /** The value as text. Quotes around the whole value are removed. */
  readonly value: string
  /** The items of a value with quotes in it. Any other value is split at its commas. */
  readonly items?: readonly string[] | undefined
}

const decimal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?f?$/i

/** A finite decimal, which may be spelled `.40` or `0.17f`. */
export function toNumber(text: string): number | undefined {
  const number = decimal.test(text) ? Number.parseFloat(text) : Number.NaN
  return Number.isFinite(number) ? number : undefined
}

/** Throws a `DataError` at the entry's place. */
export function rejectEntry(entry: Entry, expected: string): never {
  throw new DataError(entry, `${entry.key} must be ${expected}, got ${show(entry.value)}`)
}

/** The entry's items, as a new array. */
export function listOf({ value, items }: Entry): string[] {
  if (items) return [...items]
  return value.trim() ? value.split(',').map((item) => item.trim()) : []
}

/** The entry's items as numbers. A comma at the end is ignored. */
export function numbersOf(entry: Entry, expected = 'numbers with commas between them'): number[] {
  const items = entry.value.trim().replace(/,$/, '')
  if (!items) return []
  const list = entry.items?.[1] ? entry.items : items.split(',')
  return list.map((item) => toNumber(item.trim()) ?? rejectEntry(entry, expected))
}

/** The entry as one number, or `undefined` if it is empty. */
export function numberOf(entry: Entry): number | undefined {
  const expected = 'one number, such as 2.5'
  const plain = toNumber(entry.value)
  if (plain !== undefined) return plain
  const numbers = numbersOf(entry, expected)
  return numbers.length > 1 ? rejectEntry(entry, expected) : numbers[0]
}

/** Where the items of an INI value end. Both patterns have the `g` flag. */
export interface ItemSyntax {
  /** Only a quote at the end of an item closes it, so quotes inside the text are kept. */
  readonly closingQuote: RegExp
  /** The end of an item that has no quotes. */
  readonly itemEnd: RegExp
}

/** Reads the rest of an INI line that has quotes in it, up to its comment. */
export function splitQuoted(
  text: string,
  { closingQuote, itemEnd }: ItemSyntax,
  context: ParseContext,
): { value: string; items: string[]; unclosed: boolean } {
  if (text[0] === '"' && text.indexOf('"', 1) === text.length - 1) {
    const value = text.slice(1, -1)
    return { value, items: [value], unclosed: false }
  }
  const items: string[] = []
  let unclosed = false
  let end = -1
  do {
    context.spend(steps.modification)
    const start = skipBlanks(text, end + 1, text.length)
    const quoted: boolean = text[start] === '"' && !unclosed
    closingQuote.lastIndex = start + 1
    const close: RegExpExecArray | null = quoted ? closingQuote.exec(text) : null
    unclosed ||= quoted && !close
    if (close) {
      items.push(text.slice(start + 1, close.index))
      end = closingQuote.lastIndex
    } else if (quoted && findOrEnd(text, '"', start + 1) === text.length) {
      items.push(text.slice(start + 1))
      end = text.length
    } else {
      itemEnd.lastIndex = start
      end = itemEnd.exec(text)?.index as number
      items.push(text.slice(start, end).trim())
    }
  } while (text[end] === ',')
  const isOneText = items.length === 1 && text.trimStart()[0] === '"'
  return { value: isOneText ? (items[0] as string) : text.slice(0, end).trimEnd(), items, unclosed }
}
