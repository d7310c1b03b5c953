import { checkOneOf, type KnownKeys } from '@rtskit/common/checks'
import { checkOptions } from '../check-options'
import { DataError, type Diagnostic } from '../errors'
import { dialects } from './ini-dialects'
import { hashKey, KeyIndex } from './ini-key-index'
import { entryName, readLines } from './ini-lines'
import type { Input, ParseOptions } from './input'
import { ParseContext } from './parse-context'
import { type Entry, listOf, numberOf, numbersOf } from './values'

/** A parsed INI file. Letter case matters only between sections whose names differ in nothing else. */
export interface IniFile {
  /** The sections' names, in order. Keys above any section are in `''`. */
  readonly sections: readonly string[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A section's keys as the file spells them, in order. */
  keys(section: string): string[]
  /** A value with its line. Throws a `DataError` if the key is only on a line with no `=`. */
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

/** The options of `parseIni`. */
export interface IniOptions extends ParseOptions {
  /**
   * `'ordinary'` by default. In `'warcraft'`, `//` starts a comment anywhere outside quotes, `;` and
   * `#` are always data, and `Key= text` keeps its space.
   */
  readonly dialect?: 'ordinary' | 'warcraft' | undefined
}

const iniKeys: KnownKeys<IniOptions> = { file: 'string', encoding: 'string', dialect: 'string' }

/**
 * Parses an INI file. A line that starts with `;`, `#` or `//` is a comment. Later in a line, `//`
 * starts a comment if a space is before it, and `;` or `#` does if a space is on each side.
 *
 * @returns The sections and their values. Lines that were skipped are in `diagnostics`.
 * @throws A `DataError` if the input is not text, or is past a limit.
 * @example
 * ```ts
 * import { parseIni } from '@rtskit/ini-data'
 *
 * parseIni('[Tower]\nRange=9 ; tiles').number('Tower', 'Range') // 9
 * ```
 */
export function parseIni(input: Input, options: IniOptions = {}): IniFile {
  checkOptions(options, iniKeys)
  const { dialect = 'ordinary' } = options
  checkOneOf(dialect, ['ordinary', 'warcraft'], 'dialect')
  const context = new ParseContext(options)
  const text = context.lines(input)
  const lines = readLines(text, dialects[dialect], context)
  const { sections, count, linesWithoutEquals, sectionAt, keyAt, lineAt, valueAt } = lines
  const nameAt = (at: number): string => entryName(sectionAt(at), keyAt(at))

  const index = new KeyIndex(lines.sizes, nameAt)
  const repeats = new Set<number>()
  // One function serves every entry, so the loop allocates nothing.
  let adding = 0
  const addingName = (): string => nameAt(adding)
  for (; adding < count; adding++) {
    const first = index.find(sectionAt(adding), lines.hashAt(adding), addingName, adding)
    if (first < 0) continue
    repeats.add(adding)
    context.note(
      lineAt(adding),
      `${keyAt(adding)} is already set at line ${lineAt(first)}; ignored`,
    )
  }

  let byLowerCase: Map<string, number> | undefined
  function sectionOf(name: string): number | undefined {
    const exact = sections.get(name)
    if (exact !== undefined) return exact
    byLowerCase ??= new Map(
      [...sections].reverse().map(([id, section]) => [id.toLowerCase(), section]),
    )
    return byLowerCase.get(name.toLowerCase())
  }

  function find(section: number | undefined, key: string): number {
    if (section === undefined) return -1
    return index.find(section, hashKey(key, 0, key.length), () => entryName(section, key))
  }

  function entry(name: string, key: string): Entry | undefined {
    const section = sectionOf(name)
    const at = find(section, key)
    if (at >= 0) {
      return {
        file: context.file,
        line: lineAt(at),
        key: keyAt(at),
        value: valueAt(at),
        items: Object.freeze(lines.itemsAt(at)),
      }
    }
    const incomplete =
      linesWithoutEquals.size > 0 &&
      section !== undefined &&
      linesWithoutEquals.get(entryName(section, key))
    if (incomplete) throw new DataError(incomplete, `${incomplete.key} has no = before its value`)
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
    diagnostics: Object.freeze(context.diagnostics.sort((a, b) => a.line - b.line)),
    keys(name): string[] {
      if (!keys) {
        keys = Array.from(sections, () => [])
        for (let at = 0; at < count; at++)
          if (!repeats.has(at)) keys[sectionAt(at)]?.push(keyAt(at))
      }
      return [...(keys[sectionOf(name) ?? -1] ?? [])]
    },
    entry,
    get(section, key): string | undefined {
      const at = find(sectionOf(section), key)
      return at < 0 ? undefined : valueAt(at)
    },
    list: reader(listOf),
    number: reader(numberOf),
    numbers: reader(numbersOf),
  }
}

/** Parses an INI file as Warcraft III does. */
export function parseWarcraftIni(input: Input, options: ParseOptions): IniFile {
  return parseIni(input, { ...options, dialect: 'warcraft' })
}
