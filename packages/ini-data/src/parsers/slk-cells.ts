import { show } from '@rtskit/common/checks'
import { steps } from '../budget'
import type { Input } from './input'
import type { ParseContext } from './parse-context'
import { trimBlanks } from './scan-text'
import { CellValues, type SlkValue } from './slk-values'
import { toNumber } from './values'

/** The cells that hold something, in the file's order. */
export interface Cells {
  readonly count: number
  readonly values: CellValues
  /** Two numbers for each cell: its column and its line. */
  readonly places: Int32Array
  /** Two numbers for each run of cells from left to right: its row and its first cell. */
  readonly runs: number[]
  /** Whether the `E` record was reached. */
  readonly complete: boolean
}

const lastRow = 1_048_576
const lastColumn = 16_384
const maxCellLength = 100_000
const shortestCell = 'C;K1'.length
/** Counting each cell against the budget would slow the scan, so they are counted in batches. */
const batchSize = 1024

function unlessEmpty(text: string): string | undefined {
  if (text.length > 3) return text
  const mark = text.length > 1 ? text.trim() : text
  return mark === '' || mark === '_' || mark === '-' || mark === ' ' ? undefined : text
}

function bareValue(text: string): SlkValue | undefined {
  if (text === 'TRUE' || text === 'FALSE') return text === 'TRUE'
  return toNumber(text) ?? unlessEmpty(text)
}

/**
 * Spreadsheets write `;` twice. They write a line break or another byte as ESC and two characters,
 * each of which holds four bits.
 */
function unescapeText(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ESC is the format's escape
  return text.replace(/;;|\x1b[ -/][0-?]/g, (found) =>
    found === ';;'
      ? ';'
      : String.fromCharCode(((found.charCodeAt(1) & 15) << 4) | (found.charCodeAt(2) & 15)),
  )
}

function rejectPlace(context: ParseContext, line: number, field: string): never {
  const [name, max] = field[0] === 'X' ? ['column', lastColumn] : ['row', lastRow]
  return context.fail(
    line,
    `a ${name} number must be from 1 to ${max}, got ${show(field.slice(1))}`,
  )
}

/**
 * One byte for each character, with 127 for any that is not ASCII. Bytes are faster to scan than a
 * string.
 */
function codesOf(text: string): Uint8Array {
  const codes = new Uint8Array(text.length)
  if (new TextEncoder().encodeInto(text, codes).read < text.length) {
    for (let at = 0; at < text.length; at++) codes[at] = Math.min(text.charCodeAt(at), 127)
  }
  return codes
}

const isBreak = (code: number): boolean => code === 10 || code === 13

/** Reads the cells of an SLK file. */
export function readCells(input: Input, context: ParseContext): Cells {
  const text = context.text(input)
  if (!/^\s*(ID\b|$)/.test(text)) context.fail(1, 'not an SLK file: it does not start with ID')
  return scanRecords(text.endsWith('\n') ? text : `${text}\n`, context)
}

/**
 * Scans the `C` and `F` records of a text that ends in a line break. This loop takes much of the
 * time of loading a game, so it reads each character only once.
 */
function scanRecords(text: string, context: ParseContext): Cells {
  const lineFeed = 10
  const carriageReturn = 13
  const escapeMark = 27
  const space = 32
  const quote = 34
  const dash = 45
  const point = 46
  const zero = 48
  const semicolon = 59
  const C = 67
  const E = 69
  const F = 70
  const K = 75
  const X = 88
  const Y = 89
  const underscore = 95
  const codes = codesOf(text)
  const capacity = Math.ceil(text.length / shortestCell)
  const values = new CellValues(text, capacity)
  const places = new Int32Array(2 * capacity)
  let count = 0
  const runs: number[] = []
  let lastX = 0
  let lastY = 0
  let x = 1
  let y = 1
  let line = 1
  for (let at = 0; at < text.length; at++, line++) {
    let record = codes[at] as number
    while (record <= space && !isBreak(record)) record = codes[++at] as number
    // From here on, `code` is the character at `at`.
    let code = isBreak(record) ? record : (codes[++at] as number)
    if (record === E && (code === semicolon || code <= space)) {
      return { count, values, places, runs, complete: true }
    }
    let isFilled = false
    while (code === semicolon && (record === C || record === F)) {
      const field = codes[++at] as number
      code = field
      // A formula may hold anything, and comes last.
      if (field <= space || field === E) break
      if (field === semicolon) continue
      const start = ++at
      const isValue = field === K && record === C
      code = codes[at] as number
      if (isValue && code === quote) {
        // The closing quote is the first that ends the field, as some tools do not double `;`.
        let close = -1
        let escaped = false
        for (code = codes[++at] as number; !isBreak(code); code = codes[++at] as number) {
          if (code > semicolon) continue
          if (code === quote) close = at
          else if (code === semicolon || code === escapeMark) {
            if (code === semicolon && close === at - 1 && codes[at + 1] !== code) break
            escaped = true
          }
        }
        // Half of the game's cells are "-".
        if (close === start + 2 && codes[start + 1] === dash) continue
        if (close < 0) context.note(line, 'a cell has an unclosed quote')
        context.checkLimit(line, at - start - 2, maxCellLength, 'characters in a cell')
        const end = close < 0 ? trimBlanks(text, start, at) : close
        const first = codes[start + 1] as number
        // Text that starts with a letter or a digit cannot be one of the marks for an empty cell.
        isFilled =
          !escaped && end > start + 1 && first > dash && first !== underscore && first < 127
        if (isFilled) values.setText(count, start + 1, end)
        else {
          const content = text.slice(start + 1, end)
          if (escaped) context.spend(content.length * steps.item)
          isFilled = values.set(count, unlessEmpty(escaped ? unescapeText(content) : content))
        }
        continue
      }
      // Up to nine digits, with or without a point, are read exactly without making a string.
      let digits = 0
      let scale = 0
      for (; at - start < 9; code = codes[++at] as number) {
        if (code >= zero && code < zero + 10) {
          digits = (digits * 10 + code - zero) | 0
          scale = (scale * 10) | 0
        } else if (code === point && scale === 0) scale = 1
        else break
      }
      let isNumber = at > start && scale !== 1
      for (; code !== semicolon && !isBreak(code); code = codes[++at] as number) {
        if (code > space) isNumber = false
      }
      if (isValue) {
        if (isNumber) values.setNumber(count, scale ? digits / scale : digits)
        isFilled = isNumber || values.set(count, bareValue(text.slice(start, at).trim()))
      } else if (field === X || field === Y) {
        if (!isNumber || scale || digits < 1 || digits > (field === X ? lastColumn : lastRow)) {
          rejectPlace(context, line, text.slice(start - 1, at).trim())
        }
        if (field === X) x = digits
        else y = digits
      } else if (field < semicolon) context.note(line, 'a field has no letter, such as K; ignored')
    }
    while (!isBreak(code)) code = codes[++at] as number
    if (code === carriageReturn && codes[at + 1] === lineFeed) at++
    if (!isFilled) continue
    const cell = count++
    if (cell % batchSize === 0) context.spend(batchSize * steps.cell)
    places[2 * cell] = x
    places[2 * cell + 1] = line
    if (y !== lastY || x <= lastX) {
      runs.push(y, cell)
      context.spend(steps.item)
    }
    lastX = x
    lastY = y
  }
  context.note(line - 1, 'there is no E record; the file may be cut short')
  return { count, values, places, runs, complete: false }
}
