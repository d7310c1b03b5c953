import { show } from '@rtskit/common/checks'
import { steps } from '../budget'
import type { Dialect } from './ini-dialects'
import { hashKey } from './ini-key-index'
import type { ParseContext } from './parse-context'
import { findOrEnd, skipBlanks, trimBlanks } from './scan-text'
import { type Entry, splitQuoted } from './values'

/** The lines of an INI file that set a value, in order. */
export interface IniLines {
  /** Each section's number, by name. Repeated sections share one. */
  readonly sections: Map<string, number>
  /** Two numbers for each `[section]` line: its section and its line. */
  readonly headers: number[]
  /** How many lines set a value. Each is an entry, counted from 0. */
  readonly count: number
  /** How many entries each section has. */
  readonly sizes: number[]
  sectionAt(entry: number): number
  lineAt(entry: number): number
  /** The hash of the entry's key. */
  hashAt(entry: number): number
  keyAt(entry: number): string
  valueAt(entry: number): string
  /** The items of a value that has quotes in it. */
  itemsAt(entry: number): string[] | undefined
  /** Lines such as `Key 5` or `Key: 5`, by `entryName`. */
  readonly linesWithoutEquals: Map<string, Entry>
}

/** Where each of an entry's numbers is, among the `size` that it has. */
const place = { section: 0, line: 1, key: 2, keyEnd: 3, value: 4, valueEnd: 5, size: 6 } as const

const maxSections = 100_000
const maxValues = 500_000
const maxLinesWithoutEquals = 10_000

/** Identifies a key in a file: the number of its section, a space, and the key in lower case. */
export const entryName = (section: number, key: string): string => `${section} ${key.toLowerCase()}`

/**
 * Scans an INI file once. Keys and values stay as positions in the text until they are asked for.
 * A string for each would make the garbage collector's work grow faster than the file.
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
  const quotedLists = new Map<number, { value: string; items: string[] }>()
  const linesWithoutEquals = new Map<string, Entry>()
  let places = new Int32Array(place.size * (16 + (text.length >> 5)))
  let count = 0
  const sizes: number[] = []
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
    context.spend(steps.line)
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
      sizes[section] ??= 0
      context.spend(steps.record)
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
      let from = keyEnd < equals || !keepsSpace ? skipBlanks(text, equals + 1, end) : equals + 1
      let to = end
      if (quote < from) quote = findOrEnd(text, '"', from)
      if (quote === from && text.indexOf('"', from + 1) === end - 1) {
        from++
        to--
      } else if (quote < end) {
        const quoted = splitQuoted(
          text.slice(from, trimBlanks(text, from, lineEnd)),
          dialect,
          context,
        )
        if (quoted.unclosed)
          context.note(line, `${text.slice(start, keyEnd)} has an unclosed quote`)
        quotedLists.set(count, quoted)
        context.spend(steps.record)
      }
      if (section < 0) {
        section = 0
        sections.set('', section)
      }
      sizes[section] = (sizes[section] ?? 0) + 1
      const at = place.size * count++
      if (at === places.length) {
        const full = places
        places = new Int32Array(2 * at)
        places.set(full)
      }
      places[at + place.section] = section
      places[at + place.line] = line
      places[at + place.key] = start
      places[at + place.keyEnd] = keyEnd
      places[at + place.value] = from
      places[at + place.valueEnd] = to
      context.checkLimit(line, count, maxValues, 'values')
      context.spend(steps.value)
    }
  }

  const read = (entry: number, part: number): number => places[place.size * entry + part] as number
  const isQuoted = (entry: number): boolean => text[read(entry, place.value) - 1] === '"'
  const valueAt = (entry: number): string =>
    quotedLists.get(entry)?.value ??
    text.slice(read(entry, place.value), read(entry, place.valueEnd))
  return {
    sections,
    headers,
    count,
    sizes,
    linesWithoutEquals,
    sectionAt: (entry) => read(entry, place.section),
    lineAt: (entry) => read(entry, place.line),
    hashAt: (entry) => hashKey(text, read(entry, place.key), read(entry, place.keyEnd)),
    keyAt: (entry) => text.slice(read(entry, place.key), read(entry, place.keyEnd)),
    valueAt,
    itemsAt: (entry) => (isQuoted(entry) ? [valueAt(entry)] : quotedLists.get(entry)?.items),
  }
}
