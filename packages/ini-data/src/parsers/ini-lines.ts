import { show } from '@rtskit/common/checks'
import type { Dialect } from './ini-dialects'
import type { ParseContext } from './parse-context'
import { findOrEnd, skipBlanks, trimBlanks } from './scan-text'
import { type Entry, splitQuoted } from './values'

/** The lines of an INI file that set a value, in order. */
export interface IniLines {
  /** Each section's number, by name. Repeated sections share one. */
  readonly sections: Map<string, number>
  /** Two numbers for each `[section]` line: its section and its line. */
  readonly headers: number[]
  readonly values: string[]
  /** Four numbers for each entry: its section, the start and end of its key, and its line. */
  readonly places: Int32Array
  /** The items of each value that has quotes in it, by the entry's index. */
  readonly items: Map<number, string[]>
  /** Lines such as `Key 5` or `Key: 5`, by `entryName`. */
  readonly linesWithoutEquals: Map<string, Entry>
}

const maxSections = 100_000
const maxValues = 500_000
const maxLinesWithoutEquals = 10_000

/** Identifies a key in a file: the number of its section, a space, and the key in lower case. */
export const entryName = (section: number, key: string): string => `${section} ${key.toLowerCase()}`

/**
 * Scans an INI file once. Keys stay as positions in the text, because few are ever needed as
 * strings.
 */
export function readLines(text: string, dialect: Dialect, context: ParseContext): IniLines {
  const { lineMarks, keepsSpace } = dialect
  const findComment = dialect.commentFinder(text)
  const isCommentAt = (at: number): boolean =>
    text[at] === '/'
      ? text[at + 1] === '/'
      : text.charCodeAt(at) < 64 && lineMarks.includes(text[at] as string)
  const headers: number[] = []
  const sections = new Map<string, number>()
  const values: string[] = []
  const items = new Map<number, string[]>()
  const linesWithoutEquals = new Map<string, Entry>()
  let places = new Int32Array(4 * (16 + (text.length >> 4)))
  let section = -1
  // Where the next `=`, comment and `"` are. Each is searched for again only after the scan has
  // passed it, which keeps the time linear.
  let equals = -1
  let comment = -1
  let quote = -1
  for (let next = 0, line = 1; next < text.length; line++) {
    const lineEnd = findOrEnd(text, '\n', next)
    const start = skipBlanks(text, next, lineEnd)
    next = lineEnd + 1
    if (comment < start) comment = findComment(start)
    const end = trimBlanks(text, start, Math.min(comment, lineEnd))
    if (start === end || isCommentAt(start)) continue
    if (equals < start) equals = findOrEnd(text, '=', start)

    if (text[start] === '[') {
      const header = text.slice(start + 1, end)
      const close = findOrEnd(header, ']', 0)
      const after = skipBlanks(text, start + close + 2, end)
      if (after !== end && !(after < end && isCommentAt(after)))
        context.note(line, `${show(`[${header}`)} must end at its ]`)
      const name = header.slice(0, close).trim()
      section = sections.get(name) ?? sections.size
      sections.set(name, section)
      headers.push(section, line)
      context.checkLimit(line, sections.size, maxSections, 'sections')
    } else if (equals >= end || equals === start) {
      const content = text.slice(start, end)
      const key = content.split(/[\s:]/, 1)[0] as string
      context.note(line, `${show(content)} is not key=value; ignored`)
      if (key !== content && linesWithoutEquals.size < maxLinesWithoutEquals) {
        linesWithoutEquals.set(entryName(section, key), {
          file: context.file,
          line,
          key,
          value: content,
        })
      }
    } else {
      const keyEnd = trimBlanks(text, start, equals)
      // In Warcraft's files, `Suffix= (old)` keeps its space, and `Suffix = (old)` does not.
      const from = keyEnd < equals || !keepsSpace ? skipBlanks(text, equals + 1, end) : equals + 1
      let value = text.slice(from, end)
      if (quote < from) quote = findOrEnd(text, '"', from)
      if (quote < end) {
        const rest = text.slice(from, trimBlanks(text, from, lineEnd))
        const quoted = splitQuoted(rest, dialect)
        if (quoted.unclosed)
          context.note(line, `${text.slice(start, keyEnd)} has an unclosed quote`)
        value = quoted.value
        items.set(values.length, quoted.items)
      }
      if (section < 0) {
        section = 0
        sections.set('', section)
      }
      const place = 4 * values.length
      if (place === places.length) {
        const full = places
        places = new Int32Array(2 * place)
        places.set(full)
      }
      places[place] = section
      places[place + 1] = start
      places[place + 2] = keyEnd
      places[place + 3] = line
      values.push(value)
      context.checkLimit(line, values.length, maxValues, 'values')
    }
  }
  return { sections, headers, values, places, items, linesWithoutEquals }
}
