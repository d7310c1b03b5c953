import { show } from '@rtskit/common'
import type { Diagnostic } from '../problems'
import { findOrEnd, type Input, type ParseOptions, Reading, skipBlanks, trimBlanks } from './input'
import { type Entry, listOf, numberOf, numbersOf, splitQuoted } from './values'

/** A parsed INI file. Keys ignore case; sections match exactly first, then ignoring case. */
export interface IniFile {
  /** Entries by section name, then by key in lower case. Keys above any section are in `''`. */
  readonly sections: ReadonlyMap<string, ReadonlyMap<string, Entry>>
  /** Lines that have no `=`, as entries of their first word and the rest, by section name. */
  readonly strays: ReadonlyMap<string, readonly Entry[]>
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A value with its line. */
  entry(section: string, key: string): Entry | undefined
  /** A value as text. */
  get(section: string, key: string): string | undefined
  /** A value split at the commas outside quotes. An empty value has no items. */
  list(section: string, key: string): string[] | undefined
  /** A value as a number; `undefined` if absent or empty. Anything else is a `DataError`. */
  number(section: string, key: string): number | undefined
  /** A value as numbers. Anything else in it is a `DataError`. */
  numbers(section: string, key: string): number[] | undefined
}

type Section = Map<string, Entry>

function quotedEntry(reading: Reading, line: number, key: string, text: string): Entry {
  const { items, end, unclosed } = splitQuoted(text)
  if (unclosed) reading.note(line, `${key} has an unclosed quote`)
  const whole = items.length === 1 && text.trimStart()[0] === '"'
  const value = whole ? (items[0] as string) : text.slice(0, end).trimEnd()
  return { file: reading.file, line, key, value, items }
}

function readSections(
  text: string,
  reading: Reading,
  strays: Map<string, Entry[]>,
): Map<string, Section> {
  const { file } = reading
  const sections = new Map<string, Section>()
  let name = ''
  let section: Section | undefined
  // The next of each mark. Each is searched for again only once passed, so the scan is linear.
  let equals = -1
  let comment = -1
  let quote = -1
  for (let next = 0, line = 1; next < text.length; line++) {
    const lineEnd = findOrEnd(text, '\n', next)
    const start = skipBlanks(text, next, lineEnd)
    next = lineEnd + 1
    if (equals < start) equals = findOrEnd(text, '=', start)
    if (comment < start) comment = findOrEnd(text, '//', start)
    if (quote < start) quote = findOrEnd(text, '"', start)
    const end = trimBlanks(text, start, Math.min(comment, lineEnd))
    if (start === end) continue

    if (text[start] === '[') {
      const header = text.slice(start + 1, end)
      const close = findOrEnd(header, ']', 0)
      if (close !== header.length - 1) reading.note(line, `[${header} does not end at a ]`)
      name = header.slice(0, close).trim()
      section = sections.get(name) ?? new Map()
      sections.set(name, section)
    } else if (equals >= end || equals === start) {
      const stray = text.slice(start, end)
      const key = stray.split(/[\s:]/, 1)[0] as string
      reading.note(line, `${show(stray)} is not key=value; ignored`)
      if (!strays.has(name)) strays.set(name, [])
      strays.get(name)?.push({ file, line, key, value: stray.slice(key.length), items: undefined })
    } else {
      const keyEnd = trimBlanks(text, start, equals)
      const key = text.slice(start, keyEnd)
      const lowerKey = key.toLowerCase()
      // `Suffix= (old)` keeps its space, and `Suffix = (old)` does not.
      const from = keyEnd < equals ? skipBlanks(text, equals + 1, end) : equals + 1
      const entry =
        quote < end
          ? quotedEntry(reading, line, key, text.slice(from, trimBlanks(text, from, lineEnd)))
          : { file, line, key, value: text.slice(from, end), items: undefined }
      if (!section) {
        section = new Map()
        sections.set(name, section)
      }
      const first = section.get(lowerKey)
      if (first) reading.note(line, `${key} is already set at line ${first.line}; ignored`)
      else section.set(lowerKey, entry)
    }
  }
  return sections
}

/**
 * Parses Warcraft's kind of INI: `//` starts a comment, and `;` and `\` are data.
 *
 * @example
 * ```ts
 * parseIni('[Misc]\nFoodCeiling=200').number('Misc', 'FoodCeiling') // 200
 * ```
 */
export function parseIni(input: Input, options?: ParseOptions): IniFile {
  const reading = new Reading(options)
  const text = reading.text(input)
  reading.checkDecoded(text)
  const strays = new Map<string, Entry[]>()
  const sections = readSections(text, reading, strays)
  let folded: Map<string, Section> | undefined

  function entry(name: string, key: string): Entry | undefined {
    let section = sections.get(name)
    if (!section) {
      folded ??= new Map([...sections].reverse().map(([id, keys]) => [id.toLowerCase(), keys]))
      section = folded.get(name.toLowerCase())
    }
    return section?.get(key.toLowerCase())
  }
  function reader<Value>(read: (entry: Entry) => Value) {
    return (section: string, key: string): Value | undefined => {
      const found = entry(section, key)
      return found && read(found)
    }
  }
  return {
    sections,
    strays,
    diagnostics: reading.diagnostics,
    entry,
    get: (section, key) => entry(section, key)?.value,
    list: reader(listOf),
    number: reader(numberOf),
    numbers: reader(numbersOf),
  }
}
