import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import type { KnownKeys } from '@rtskit/common/checks'
import { type Budget, budgetKey, steps } from '../budget'
import { checkOptions } from '../check-options'
import { addDiagnostic, DataError, type Diagnostic, type Place } from '../errors'
import { checkEncoding } from './encoding'
import { type Input, type ParseOptions, toBytes } from './input'
import { countBreaks } from './scan-text'

const parseKeys: KnownKeys<ParseOptions> = { file: 'string', encoding: 'string' }

const loneReturn = /\r(?!\n)/

/** The end of a diagnostic about text that could not be decoded. */
export const invalidBytes = 'has bytes that are not valid; set the encoding option'

/** The name and encoding of the file being parsed, and the problems found in it. */
export class ParseContext {
  readonly diagnostics: Diagnostic[] = []
  readonly file: string
  /** The whole file, for errors of the budget. */
  readonly #place: Place
  readonly #encoding: string | undefined
  readonly #budget: Budget | undefined

  constructor(options: ParseOptions & { readonly [budgetKey]?: Budget } = {}) {
    checkOptions(options, parseKeys)
    checkEncoding(options.encoding)
    this.file = options.file ?? 'input'
    this.#place = { file: this.file, line: 0 }
    this.#encoding = options.encoding
    this.#budget = options[budgetKey]
  }

  /** Counts work against the budget of the `GameData` that reads this file, if there is one. */
  spend(count: number): void {
    this.#budget?.spend(count, this.#place)
  }

  decode(bytes: Uint8Array): string {
    return legacyHookDecode(bytes, this.#encoding)
  }

  /** The input as text, without a byte order mark. */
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

  /** The input as text, with a diagnostic if some bytes could not be decoded. */
  text(input: Input): string {
    const text = this.rawText(input)
    const bad = text.indexOf('\uFFFD')
    if (bad >= 0) this.note(1 + this.countBreaks(text, 0, bad), `the text ${invalidBytes}`)
    return text
  }

  /** The same as `text`, with every line ending in LF or CRLF. */
  lines(input: Input): string {
    const text = this.text(input)
    if (!text.includes('\r') || !loneReturn.test(text)) return text
    // Splitting a piece at a time keeps the list of lines short.
    return text.replace(/.{1,30000}\n?/gs, (piece) => {
      const lines = piece.split(loneReturn)
      this.spend(lines.length * steps.line)
      return lines.join('\n')
    })
  }

  /** How many lines end between two indexes. */
  countBreaks(text: string, start: number, end: number): number {
    const count = countBreaks(text, start, end)
    this.spend(count * steps.line)
    return count
  }

  /** Adds a diagnostic. */
  note(line: number, message: string): void {
    this.spend(steps.diagnostic)
    addDiagnostic(this.diagnostics, { file: this.file, line }, message)
  }

  /** For a reader that has no `diagnostics`: throws the first one as an error. */
  failOnNote(): void {
    const [first] = this.diagnostics
    if (first) this.fail(first.line, first.message.replace(/; ignored$/, ''))
  }

  fail(line: number, reason: string): never {
    throw new DataError({ file: this.file, line }, reason)
  }

  /** A parsed item takes far more memory than its bytes in the file, so each count has a limit. */
  checkLimit(line: number, count: number, max: number, things: string): void {
    if (count > max) this.fail(line, `there are more than ${max} ${things}`)
  }
}
