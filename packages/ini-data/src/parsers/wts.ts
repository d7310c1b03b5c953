import { steps } from '../budget'
import type { Diagnostic } from '../errors'
import type { Input, ParseOptions } from './input'
import { invalidBytes, ParseContext } from './parse-context'
import { skipBlanks, trimBlanks } from './scan-text'

/** A map's parsed trigger strings. */
export interface WtsFile {
  /** The strings' ids, in the file's order. */
  readonly ids: readonly number[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** The text that `TRIGSTR_<id>` stands for. Its lines end in `\n`. */
  get(id: number): string | undefined
}

/**
 * `STRING 7` at the start of a line, a few lines of comment, and a `{` that ends its line. The pattern
 * matches the word first and then checks that it starts a line, because that order is faster.
 */
const opening =
  /STRING(?<=(?:^|[\r\n])[ \t]*STRING)[ \t]+(\d+)[ \t]*(?:(?:\/\/[^\r\n]*)?(?:[\r\n]\s*(?![{}\s]|STRING\s+\d)[^\r\n]+){0,16}[\r\n]\s*)?\{[ \t]*(?:\r\n?|\n)/gi

const isBreak = (character: string | undefined): boolean => character === '\n' || character === '\r'

/** The start of the last line between two indexes that has only `}`, or -1. */
function lastClosing(text: string, start: number, end: number): number {
  for (let at = end - 1; at >= start; at--) {
    if (text[at] !== '}') continue
    if (text[at - 1] === '\n' && at === end - 1) return at
    let before = at - 1
    let after = at + 1
    while (text[before] === ' ' || text[before] === '\t') before--
    while (text[after] === ' ' || text[after] === '\t') after++
    if (isBreak(text[before]) && (after === text.length || isBreak(text[after]))) return before + 1
  }
  return -1
}

/**
 * Parses `war3map.wts`. A body may hold lone `}` lines, so it ends at the last one before the next
 * header.
 *
 * @returns The strings, by their numbers.
 * @example
 * ```ts
 * import { parseWts } from '@rtskit/ini-data'
 *
 * parseWts('STRING 7\n{\nHold out\n}').get(7) // 'Hold out'
 * ```
 */
export function parseWts(input: Input, options?: ParseOptions): WtsFile {
  const context = new ParseContext(options)
  const text = context.rawText(input)
  const ids: number[] = []
  // Whole-number keys fill an object faster than a Map.
  const strings: Record<number, string> = Object.create(null)
  const hasReturns = text.includes('\r')
  const hasBadBytes = text.includes('\uFFFD')

  // Lines are counted only as far as a diagnostic needs.
  let counted = 0
  let line = 1
  function note(at: number, message: string): void {
    line += context.countBreaks(text, counted, at)
    counted = at
    context.note(line, message)
  }
  function checkGap(start: number, end: number): void {
    const at = skipBlanks(text, start, end)
    if (at < end && !text.startsWith('//', at)) note(at, 'text outside any STRING is ignored')
  }

  opening.lastIndex = 0
  let next = opening.exec(text)
  checkGap(0, next?.index ?? text.length)
  while (next) {
    const { index } = next
    context.spend(steps.modification)
    const id = Number(next[1])
    const start = opening.lastIndex
    next = opening.exec(text)
    const limit = trimBlanks(text, start, next?.index ?? text.length)
    const closing = lastClosing(text, start, limit)
    const body = text.slice(
      start,
      closing < 0
        ? limit
        : closing - (text[closing - 2] === '\r' && text[closing - 1] === '\n' ? 2 : 1),
    )
    if (hasBadBytes && body.includes('\uFFFD')) note(index, `STRING ${id} ${invalidBytes}`)
    if (strings[id] === undefined) {
      ids.push(id)
      strings[id] = hasReturns && body.includes('\r') ? body.split(/\r\n?/).join('\n') : body
    } else note(index, `STRING ${id} is repeated; ignored`)
    if (closing < 0) note(index, `STRING ${id} has no closing }`)
    else if (closing + 1 < limit) checkGap(skipBlanks(text, closing, limit) + 1, limit)
  }
  return {
    ids: Object.freeze(ids),
    diagnostics: Object.freeze(context.diagnostics),
    get: (id) => strings[id],
  }
}
