import type { Diagnostic } from '../problems'
import { findOrEnd, type Input, type ParseOptions, Reading, skipBlanks } from './input'

/** A map's parsed trigger strings. */
export interface WtsFile {
  /** By id, in the file's order. */
  readonly strings: ReadonlyMap<number, string>
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** The text that `TRIGSTR_<id>` stands for. Its lines end in `\n`. */
  get(id: number): string | undefined
}

const header = /STRING[ \t]+\d+[ \t]*(?:\/\/|\r?\n)/iy

function idAfter(text: string, keyword: number): number {
  let id = 0
  for (let at = skipBlanks(text, keyword + 'STRING'.length, text.length); ; at++) {
    const digit = text.charCodeAt(at) - 48
    if (digit < 0 || digit > 9) return id
    id = id * 10 + digit
  }
}

/**
 * Parses `war3map.wts`. A body may hold lone `}` lines, so it ends at the last one before the next
 * header.
 *
 * @example
 * ```ts
 * parseWts('STRING 7\n{\nHold out\n}').get(7) // 'Hold out'
 * ```
 */
export function parseWts(input: Input, options?: ParseOptions): WtsFile {
  const reading = new Reading(options)
  const text = reading.text(input)
  const strings = new Map<number, string>()
  const hasReturns = text.includes('\r')
  const hasBadBytes = text.includes('\uFFFD')

  /** `end` is the start of the `}` line, or negative if there is none before `limit`. */
  function add(id: number, line: number, start: number, end: number, limit: number): void {
    if (end < 0) reading.note(line, `STRING ${id} has no closing }`)
    let last = end < 0 ? limit : end
    if (text[last - 1] === '\n') last--
    if (text[last - 1] === '\r') last--
    const body = text.slice(start, last)
    if (hasBadBytes) reading.checkDecoded(body, line)
    if (strings.has(id)) reading.note(line, `STRING ${id} is repeated; ignored`)
    else strings.set(id, hasReturns && body.includes('\r') ? body.replaceAll('\r\n', '\n') : body)
  }

  // The string being read, and a later header whose `{` has not come yet. Line 0 is none.
  let [id, idLine, bodyStart, bodyEnd] = [0, 0, 0, -1]
  let [nextId, nextLine, nextStart] = [0, 0, 0]
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = findOrEnd(text, '\n', start)
    const first = skipBlanks(text, start, end)
    const mark = first < end ? text[first] : ''
    if (mark === 'S' || mark === 's') {
      header.lastIndex = first
      if (header.test(text)) {
        if (nextLine) reading.note(nextLine, `STRING ${nextId} has no {; ignored`)
        nextId = idAfter(text, first)
        nextLine = line
        nextStart = start
      }
    } else if ((mark === '{' || mark === '}') && skipBlanks(text, first + 1, end) === end) {
      if (mark === '}') bodyEnd = start
      else if (nextLine) {
        if (idLine) add(id, idLine, bodyStart, bodyEnd, nextStart)
        id = nextId
        idLine = nextLine
        bodyStart = end + 1
        bodyEnd = -1
      }
      nextLine = 0
    }
    start = end + 1
  }
  if (idLine) add(id, idLine, bodyStart, bodyEnd, text.length)
  else if (text.trim()) reading.note(1, 'there is no STRING with a { } body')
  if (nextLine) reading.note(nextLine, `STRING ${nextId} has no {; ignored`)
  return { strings, diagnostics: reading.diagnostics, get: (id) => strings.get(id) }
}
