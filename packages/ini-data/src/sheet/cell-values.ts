import { amount, maxInteger, type NumberRange, toMilliseconds } from '../config/number-ranges'
import type { NumberKind, NumberReader } from './numbers'
import type { Cell } from './table'

/** Turns the text of a cell that is not empty into a value, or throws a `DataError`. */
export type ReadValue = (text: string, cell: Cell, numbers: NumberReader) => unknown

/** Makes a reader of numbers in a range. */
export function numberIn(range: NumberRange, kind: NumberKind): ReadValue {
  return (text, cell, numbers) => {
    const number = numbers.read(text, kind, cell)
    return number !== undefined && range.accepts(number) ? number : cell.reject(range.expected)
  }
}

const clock = /^(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/
const secondsIn = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries({
    'd day days': 86_400,
    'h hr hrs hour hours': 3600,
    'm min mins minute minutes': 60,
    's sec secs second seconds': 1,
    ms: 0.001,
  }).flatMap(([names, seconds]) => names.split(' ').map((name) => [name, seconds] as const)),
)

/** Reads `1m 30s`. The units must get smaller from left to right. */
function secondsWithUnits(text: string, cell: Cell, numbers: NumberReader): number {
  const part = /([\d.,]+)\s*([a-z]+)\s*/iy
  let seconds = 0
  let previous = Number.POSITIVE_INFINITY
  while (part.lastIndex < text.length) {
    const [, count = '', unit = ''] = part.exec(text) ?? []
    const size = secondsIn.get(unit.toLowerCase())
    if (!size || size >= previous) return Number.NaN
    seconds += (numbers.read(count, 'time', cell) ?? Number.NaN) * size
    previous = size
  }
  return seconds
}

/** A spreadsheet saves a typed `1:30` to SLK as 0.0625, which is that part of a day. */
function isPartOfDay(number: number): boolean {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6
  return number < 3 && !isWhole(number * 1000) && isWhole(number * 86_400)
}

/** Reads seconds, `1:30`, `1:00:00` or `1m 30s`, and returns milliseconds. */
export const readTime: ReadValue = (text, cell, numbers) => {
  const parts = text.includes(':') && clock.exec(text)
  let seconds: number
  if (parts) {
    const [, hours = 0, minutes, rest = ''] = parts
    seconds = Number(hours) * 3600 + Number(minutes) * 60 + Number(rest.replace(',', '.'))
  } else if (/[a-z]$/i.test(text)) seconds = secondsWithUnits(text, cell, numbers)
  else seconds = numbers.read(text, 'time', cell) ?? Number.NaN
  if (!amount.accepts(seconds)) {
    cell.reject(`a time such as 90, 1:30 or 1m 30s, from 0 to ${maxInteger} seconds`)
  }
  if (cell.table.format === 'slk' && isPartOfDay(seconds) && !/[a-z:]/i.test(text)) {
    cell.fail(`has ${text}, which is how a spreadsheet saves a time of day; write 90 or 1m 30s`)
  }
  return toMilliseconds(seconds)
}

/** Reads a yes or a no. */
export const readFlag: ReadValue = (text, cell) => {
  if (/^(yes|y|true|x|1)$/i.test(text)) return true
  if (/^(no|n|false|0|-)$/i.test(text)) return false
  return cell.reject('yes, true, x or 1, or else no, false or 0')
}

/** Reads names with commas, semicolons or line breaks between them. A dash alone is an empty list. */
export function readList(text: string): string[] {
  const names = /[;\n]/.test(text) ? text.split(/[,;\n]/) : text.split(',')
  let count = 0
  for (const item of names) {
    const name = item.trim()
    if (name && name !== '-') names[count++] = name
  }
  return count < names.length ? names.slice(0, count) : names
}

/** Reads text, and refuses what a spreadsheet writes when a formula fails. */
export function readText(text: string, cell: Cell): string {
  if (text[0] === '#' && /^#(N\/A|[A-Z]{3,}(\/0)?[!?])$/.test(text)) {
    cell.fail(`has the broken formula ${text}`)
  }
  return text
}
