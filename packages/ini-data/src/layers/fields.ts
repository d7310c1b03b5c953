import { type Entry, listOf, numberOf, numbersOf, rejectEntry } from '../parsers/values'
import { DataError, type Place } from '../problems'
import type { DataFile } from './files'

/** An entry that may set only some items of a list, as a map does for one level of a research. */
export interface Setting extends Entry {
  readonly parts?: ReadonlyMap<number, string> | undefined
}

/** What one file says about one thing. */
export interface Layer {
  readonly source: number
  /** `key` is in lower case. */
  find(key: string): Setting | undefined
  replaced(): Layer | undefined
}

export function layerOf<Parsed>(
  file: DataFile<Parsed>,
  find: (parsed: Parsed, key: string) => Setting | undefined,
): Layer {
  return {
    source: file.source,
    find: (key) => find(file.parsed, key),
    replaced(): Layer | undefined {
      const older = file.replaced()
      return older && layerOf(older, find)
    },
  }
}

/** One place that sets a value. */
export interface Origin extends Place {
  /** The index of the file's source, as given to `GameData`. */
  readonly source: number
  /** As the file spells it; a four-letter code in a map's object data. */
  readonly key: string
  /** As written. */
  readonly value: string
  /** Whether this is the value in use. */
  readonly used: boolean
}

/**
 * The values of one unit, research or section, merged from every file. Keys ignore case. An absent
 * key gives `undefined`; a value of the wrong kind is a `DataError` with its file and line.
 *
 * @example
 * ```ts
 * data.unit('hfoo')?.number('HP') // 420
 * data.misc().origins('FoodCeiling') // [{ file: 'war3mapMisc.txt', line: 2, value: '200', … }]
 * ```
 */
export interface Fields {
  /** A value as text, with a `TRIGSTR_` reference resolved. */
  text(key: string): string | undefined
  /** A value split at its commas, with references resolved. */
  list(key: string): string[] | undefined
  /** A value as a number; `undefined` if it is empty. */
  number(key: string): number | undefined
  /** A value as numbers. */
  numbers(key: string): number[] | undefined
  /** A value that is 1, 0, `TRUE` or `FALSE`; `undefined` if it is empty. */
  boolean(key: string): boolean | undefined
  /** Where a value is set: the one in use, then each that it overrode. */
  origins(key: string): Origin[]
  /** For checks of your own: throws `file:line: key must be <expected>, got <value>`. */
  reject(key: string, expected: string): never
}

export type Resolver = (text: string, place?: Place) => string

export class LayeredFields implements Fields {
  /** Later ones win. */
  readonly layers: Layer[]
  /** Where the thing itself is defined. */
  readonly place: Place
  readonly #resolve: Resolver

  constructor(layers: Layer[], place: Place, resolve: Resolver) {
    this.layers = layers
    this.place = place
    this.#resolve = resolve
  }

  entry(key: string, below = this.layers.length): Entry | undefined {
    const lowerKey = key.toLowerCase()
    for (let index = below - 1; index >= 0; index--) {
      const setting = this.layers[index]?.find(lowerKey)
      if (!setting) continue
      if (!setting.parts) return setting
      const under = this.entry(key, index)
      const merged = under ? listOf(under) : []
      for (const [at, part] of setting.parts) merged[at] = part
      const items = Array.from(merged, (item) => item ?? '')
      return { ...setting, value: items.join(), items }
    }
    return undefined
  }

  text(key: string): string | undefined {
    const entry = this.entry(key)
    return entry && this.#resolve(entry.value, entry)
  }

  list(key: string): string[] | undefined {
    const entry = this.entry(key)
    return entry && listOf(entry).map((item) => this.#resolve(item, entry))
  }

  number(key: string): number | undefined {
    const entry = this.entry(key)
    return entry && numberOf(entry)
  }

  numbers(key: string): number[] | undefined {
    const entry = this.entry(key)
    return entry && numbersOf(entry)
  }

  boolean(key: string): boolean | undefined {
    const text = this.entry(key)?.value.trim()
    if (!text) return undefined
    return (
      /^(1|true),?$/i.test(text) || (!/^(0|false),?$/i.test(text) && this.reject(key, '1 or 0'))
    )
  }

  origins(key: string): Origin[] {
    const origins: Origin[] = []
    let settled = false
    for (const top of [...this.layers].reverse()) {
      for (let layer: Layer | undefined = top; layer; layer = layer.replaced()) {
        const found = layer.find(key.toLowerCase())
        if (!found) continue
        const { file, line, value } = found
        const used: boolean = layer === top && !settled
        settled ||= used
        origins[used ? 'unshift' : 'push']({
          file,
          line,
          source: layer.source,
          key: found.key,
          value,
          used,
        })
      }
    }
    return origins
  }

  reject(key: string, expected: string): never {
    const entry = this.entry(key)
    if (entry) rejectEntry(entry, expected)
    throw new DataError({ ...this.place, key }, `${key} must be ${expected}, but is not set`)
  }
}
