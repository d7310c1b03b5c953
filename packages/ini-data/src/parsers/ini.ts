import { DataError, type Diagnostic } from '../problems'
import { entryName, readLines } from './ini-lines'
import { type Input, type ParseOptions, Reading, withLineFeeds } from './input'
import { hashKey, KeyIndex } from './key-index'
import { type Entry, listOf, numberOf, numbersOf } from './values'

/** A parsed INI file. Letter case matters only between sections whose names differ in nothing else. */
export interface IniFile {
  /** The sections' names, in order. Keys above any section are in `''`. */
  readonly sections: readonly string[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A section's keys as the file spells them, in order. */
  keys(section: string): string[]
  /** A value with its line. A key whose only line lacks the `=` before its value is a `DataError`. */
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
  const text = withLineFeeds(reading.text(input))
  const { sections, values, places, items, strays } = readLines(text, reading)
  const sectionAt = (at: number): number => places[4 * at] as number
  const keyAt = (at: number): string => text.slice(places[4 * at + 1], places[4 * at + 2])
  const lineAt = (at: number): number => places[4 * at + 3] as number
  const nameAt = (at: number): string => entryName(sectionAt(at), keyAt(at))

  const index = new KeyIndex(values.length, nameAt)
  const repeats = new Set<number>()
  let adding = 0
  const addingName = (): string => nameAt(adding)
  for (; adding < values.length; adding++) {
    const hash = hashKey(text, places[4 * adding + 1] as number, places[4 * adding + 2] as number)
    const first = index.find(hash ^ sectionAt(adding), addingName, adding)
    if (first < 0) continue
    repeats.add(adding)
    reading.note(
      lineAt(adding),
      `${keyAt(adding)} is already set at line ${lineAt(first)}; ignored`,
    )
  }

  let folded: Map<string, number> | undefined
  function sectionOf(name: string): number | undefined {
    const exact = sections.get(name)
    if (exact !== undefined) return exact
    folded ??= new Map([...sections].reverse().map(([id, section]) => [id.toLowerCase(), section]))
    return folded.get(name.toLowerCase())
  }

  function find(section: number | undefined, key: string): number {
    if (section === undefined) return -1
    return index.find(hashKey(key, 0, key.length) ^ section, () => entryName(section, key))
  }

  function entry(name: string, key: string): Entry | undefined {
    const section = sectionOf(name)
    const at = find(section, key)
    if (at >= 0) {
      const value = values[at] as string
      return {
        file: reading.file,
        line: lineAt(at),
        key: keyAt(at),
        value,
        items: Object.freeze(items.get(at)),
      }
    }
    const stray = strays.size > 0 && section !== undefined && strays.get(entryName(section, key))
    if (stray) throw new DataError(stray, `${stray.key} has no = before its value`)
    return undefined
  }

  function reader<Value>(
    read: (entry: Entry) => Value,
  ): (section: string, key: string) => Value | undefined {
    return (section, key) => {
      const found = entry(section, key)
      return found && read(found)
    }
  }

  let keys: string[][] | undefined
  return {
    sections: Object.freeze([...sections.keys()]),
    diagnostics: Object.freeze(reading.diagnostics.sort((a, b) => a.line - b.line)),
    keys(name): string[] {
      if (!keys) {
        keys = Array.from(sections, () => [])
        for (const at of values.keys()) if (!repeats.has(at)) keys[sectionAt(at)]?.push(keyAt(at))
      }
      return [...(keys[sectionOf(name) ?? -1] ?? [])]
    },
    entry,
    get: (section, key) => values[find(sectionOf(section), key)],
    list: reader(listOf),
    number: reader(numberOf),
    numbers: reader(numbersOf),
  }
}
