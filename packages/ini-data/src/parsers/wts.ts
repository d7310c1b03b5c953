import type { Diagnostic } from '../problems'
import { findOrEnd, type Input, type ParseOptions, Reading, skipBlanks } from './input'
import type { Entry } from './values'

/** A map's parsed trigger strings. */
export interface WtsFile {
  /** Each string with the line of its header, by id, in the file's order. */
  readonly entries: ReadonlyMap<number, Entry>
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** The text that `TRIGSTR_<id>` stands for. Its lines end in `\n`. */
  get(id: number): string | undefined
}

interface Header {
  readonly id: number
  readonly line: number
  readonly start: number
}

const headerPattern = /STRING[ \t]+(\d+)[ \t]*(?:\/\/|\r?\n)/iy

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
  const entries = new Map<number, Entry>()
  /** The string being read, and a later header whose `{` has not come yet. */
  let open: Header | undefined
  let pending: Header | undefined
  let bodyStart = 0
  let bodyEnd = -1

  function finish(limit: number): void {
    if (!open) return
    const { id, line } = open
    const key = `STRING ${id}`
    if (bodyEnd < 0) reading.note(line, `${key} has no closing }`)
    const body = text.slice(bodyStart, bodyEnd < 0 ? limit : bodyEnd)
    const lastBreak = body.endsWith('\r\n') ? 2 : body.endsWith('\n') ? 1 : 0
    const value = body.slice(0, body.length - lastBreak).replaceAll('\r\n', '\n')
    reading.checkDecoded(value, line)
    if (entries.has(id)) reading.note(line, `${key} is repeated; ignored`)
    else entries.set(id, { file: reading.file, line, key, value, items: undefined })
  }

  for (let start = 0, line = 1; start < text.length; line++) {
    const end = findOrEnd(text, '\n', start)
    const first = skipBlanks(text, start, end)
    const mark = text[first]
    if (mark === 'S' || mark === 's') {
      headerPattern.lastIndex = first
      const id = headerPattern.exec(text)?.[1]
      if (id && pending) reading.note(pending.line, `STRING ${pending.id} has no {; ignored`)
      if (id) pending = { id: Number(id), line, start }
    } else if ((mark === '{' || mark === '}') && skipBlanks(text, first + 1, end) === end) {
      if (mark === '}') {
        bodyEnd = start
        pending = undefined
      } else if (pending) {
        finish(pending.start)
        open = pending
        pending = undefined
        bodyStart = end + 1
        bodyEnd = -1
      }
    }
    start = end + 1
  }
  finish(text.length)
  if (!open && text.trim()) reading.note(1, 'there is no STRING with a { } body')
  return { entries, diagnostics: reading.diagnostics, get: (id) => entries.get(id)?.value }
}
