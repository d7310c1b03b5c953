import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import { type KnownKeys, reject } from '@rtskit/common'
import { checkOptions } from '../options'
import { addDiagnostic, DataError, type Diagnostic } from '../problems'

/** A binary file's content. A Node `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBuffer

/** A file's content. */
export type Input = string | Bytes

/** What every parser takes. */
export interface ParseOptions {
  /** The file's name in errors and diagnostics. Default: `'input'`. */
  readonly file?: string | undefined
  /** For bytes with no byte order mark, such as `'windows-1251'` or `'gbk'`. Default: `'utf-8'`. */
  readonly encoding?: string | undefined
}

const parseKeys: KnownKeys<ParseOptions> = { file: 'string', encoding: 'string' }

export function toBytes(input: Input, name: string): Uint8Array {
  if (input instanceof ArrayBuffer) return new Uint8Array(input)
  if (!ArrayBuffer.isView(input)) reject(name, 'a Uint8Array or an ArrayBuffer', input)
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
}

export const undecodable = 'has bytes that are not valid; set the encoding option'

/** One file being parsed, and the problems found in it. */
export class Reading {
  readonly diagnostics: Diagnostic[] = []
  readonly file: string
  readonly #encoding: string | undefined

  constructor(options: ParseOptions = {}) {
    checkOptions(options, parseKeys)
    this.file = options.file ?? 'input'
    this.#encoding = options.encoding
  }

  decode(bytes: Uint8Array): string {
    return legacyHookDecode(bytes, this.#encoding)
  }

  rawText(input: Input): string {
    const text =
      typeof input === 'string'
        ? input.replace(/^\uFEFF/, '')
        : this.decode(toBytes(input, `${this.file}, if not a string,`))
    if (text.slice(0, 64).includes('\0')) {
      this.fail(0, 'not a text file, or UTF-16 with no byte order mark')
    }
    return text
  }

  /** The input as text, with a note of any bytes that did not decode. */
  text(input: Input): string {
    const text = this.rawText(input)
    const bad = text.indexOf('\uFFFD')
    if (bad >= 0) this.note(1 + countBreaks(text, 0, bad), `the text ${undecodable}`)
    return text
  }

  note(line: number, message: string): void {
    addDiagnostic(this.diagnostics, { file: this.file, line }, message)
  }

  fail(line: number, reason: string): never {
    throw new DataError({ file: this.file, line }, reason)
  }

  /** Each thing parsed takes far more memory than its bytes, so their number is limited. */
  limit(line: number, count: number, most: number, things: string): void {
    if (count > most) this.fail(line, `there are more than ${most} ${things}`)
  }
}

function isBlank(code: number): boolean {
  return code <= 32 || code === 0xa0 || code === 0xfeff
}

/** The first index from `start` that is not blank, or `end`. */
export function skipBlanks(text: string, start: number, end: number): number {
  while (start < end && isBlank(text.charCodeAt(start))) start++
  return start
}

/** `end`, moved back over blanks as far as `start`. */
export function trimBlanks(text: string, start: number, end: number): number {
  while (end > start && isBlank(text.charCodeAt(end - 1))) end--
  return end
}

/** The index of `mark` from `start`, or the text's length. */
export function findOrEnd(text: string, mark: string, start: number): number {
  const at = text.indexOf(mark, start)
  return at < 0 ? text.length : at
}

/** How many lines end between two indexes. */
export function countBreaks(text: string, start: number, end: number): number {
  const part = text.slice(start, end)
  const lineBreak = /\r\n?|\n/g
  let count = 0
  while (lineBreak.test(part)) count++
  return count
}

/** The text with every line ending in LF or CRLF. */
export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.split(/\r(?!\n)/).join('\n') : text
}
