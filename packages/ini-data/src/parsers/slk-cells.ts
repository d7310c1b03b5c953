import { findOrEnd, type Reading, skipBlanks, trimBlanks } from './input'
import { toNumber } from './values'

/** What a cell holds. */
export type SlkValue = string | number | boolean

/** The cells that hold something, in the file's order. */
export interface Cells {
  readonly values: SlkValue[]
  /** Three numbers a cell: its row, its column and its line. */
  readonly places: Int32Array
}

const mostRows = 1_048_576
const mostColumns = 16_384
const shortestCell = 'C;K1'.length
const [quote, semicolon, zero, C, E, F, K, X, Y] = [34, 59, 48, 67, 69, 70, 75, 88, 89]

function unlessEmpty(text: string): string | undefined {
  const mark = text.length < 4 ? text.trim() : text
  return mark === '' || mark === '_' || mark === '-' || mark === '#VALUE!' || mark === '#REF!'
    ? undefined
    : text
}

function bareValue(text: string): SlkValue | undefined {
  if (text === 'TRUE' || text === 'FALSE') return text === 'TRUE'
  return toNumber(text) ?? unlessEmpty(text)
}

/** Spreadsheets double a semicolon, and write a line break or other byte as ESC and two nibbles. */
function unescapeText(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ESC is the format's escape
  return text.replace(/;;|\x1b[ -/][0-?]/g, (found) =>
    found === ';;'
      ? ';'
      : String.fromCharCode(((found.charCodeAt(1) & 15) << 4) | (found.charCodeAt(2) & 15)),
  )
}

/** Scans the `C` and `F` records. This loop is most of the time that loading a game takes. */
export function readCells(text: string, reading: Reading): Cells {
  const { length } = text
  const values: SlkValue[] = []
  const places = new Int32Array(3 * Math.ceil(length / shortestCell))
  let x = 1
  let y = 1
  let line = 1
  for (let at = 0; at < length; at++, line++) {
    if (text.charCodeAt(at) <= 32) at = skipBlanks(text, at, findOrEnd(text, '\n', at))
    const record = text.charCodeAt(at)
    let code = text.charCodeAt(at + 1)
    if (record === E && (code === semicolon || !(code > 32))) return { values, places }
    if ((record !== C && record !== F) || code !== semicolon) {
      at = findOrEnd(text, '\n', at)
      continue
    }
    let value: SlkValue | undefined
    at++
    // At the top of the loop and after each field, `code` is the character at `at`.
    while (code === semicolon) {
      const field = text.charCodeAt(++at)
      if (!(field > 13)) break
      const start = ++at
      let number = 0
      for (code = text.charCodeAt(at); code >= zero && code < zero + 10; ) {
        number = number * 10 + code - zero
        code = text.charCodeAt(++at)
      }
      const digits = at - start
      const isValue = field === K && record === C
      if (isValue && code === quote && digits === 0) {
        // The closing quote is the first that ends the field, since some tools leave `;` bare.
        let close = -1
        let escaped = false
        for (
          code = text.charCodeAt(++at);
          code !== 10 && at < length;
          code = text.charCodeAt(++at)
        ) {
          if (code === quote) close = at
          else if (code === semicolon || code === 27) {
            if (code === semicolon && close === at - 1 && text.charCodeAt(at + 1) !== code) break
            escaped = true
          }
        }
        if (close < 0) reading.note(line, 'a cell has an unclosed quote')
        const content = text.slice(start + 1, close < 0 ? trimBlanks(text, start, at) : close)
        value = unlessEmpty(escaped ? unescapeText(content) : content)
        continue
      }
      const digitsEnd = at
      while (code !== semicolon && code !== 10 && at < length) code = text.charCodeAt(++at)
      const whole =
        digits > 0 && digits < 16 && (at === digitsEnd || skipBlanks(text, digitsEnd, at) === at)
      if (isValue) value = whole ? number : bareValue(text.slice(start, at).trim())
      else if (field === X || field === Y) {
        const most = field === X ? mostColumns : mostRows
        if (!whole || number < 1 || number > most) {
          const name = field === X ? 'column' : 'row'
          const got = text.slice(start, Math.min(at, start + 20)).trim()
          reading.fail(line, `a ${name} number must be from 1 to ${most}, got ${got}`)
        }
        if (field === X) x = number
        else y = number
      } else if (field === E) break
      else if (field < semicolon) reading.note(line, 'a field has no letter, such as K; ignored')
    }
    if (text.charCodeAt(at) !== 10) at = findOrEnd(text, '\n', at)
    if (value === undefined) continue
    const place = 3 * values.length
    values.push(value)
    places[place] = y
    places[place + 1] = x
    places[place + 2] = line
  }
  if (values.length > 0) reading.note(line - 1, 'there is no E record; the file may be cut short')
  return { values, places }
}
