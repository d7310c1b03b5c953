import { type Budget, steps } from '../budget'
import { DataError, type Place } from '../errors'
import { type Entry, listOf, numberOf, numbersOf, rejectEntry } from '../parsers/values'
import type { DataFile } from './source-files'

/** An entry that may set only some items of a list, as a map does for one level of a research. */
export interface Setting extends Entry {
  readonly parts?: ReadonlyMap<number, string> | undefined
  /** Whether it is a spreadsheet's cell whose formula failed. Only `origins` accepts one. */
  readonly isBroken?: boolean
}

/** The values that one file sets for one unit, research or section. */
export interface Layer {
  readonly source: number
  /** `key` is in lower case. */
  find(key: string): Setting | undefined
  /** The same layer in the earlier source's copy of the file, if there is one. */
  replaced(): Layer | undefined
}

/** Makes a layer from a file and a way to look up a key in it. */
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
  /** The key as the file spells it. In a map's object data, it has a four-letter code. */
  readonly key: string
  /** The value as the file has it. */
  readonly value: string
  /** Whether this is the value in use. */
  readonly used: boolean
}

/**
 * The values of one unit, research or section, merged from every file. Keys ignore case. An absent
 * key gives `undefined`; a value of the wrong kind is a `DataError` with its file and line.
 *
 * @example
 * ```ts continued GameData
 * data.unit('pike')?.number('goldcost') // 90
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
  /** Every place that sets a key. The value in use comes first, then those that it overrides. */
  origins(key: string): Origin[]
  /** For checks of your own: throws `file:line: key must be <expected>, got <value>`. */
  reject(key: string, expected: string): never
}

/**
 * Replaces a `TRIGSTR_` reference with its text. `place` is for the diagnostic if it is unknown.
 */
export type Resolver = (text: string, place?: Place) => string

/** What all the fields of one `GameData` share. */
export interface Shared {
  readonly resolve: Resolver
  readonly budget: Budget
}

/** Fields that are looked up in layers, from the last layer to the first. */
export class LayeredFields implements Fields {
  /** A later layer overrides an earlier one. */
  readonly layers: Layer[]
  /** Where the unit, research or section is defined. */
  readonly place: Place
  readonly #resolve: Resolver
  readonly #budget: Budget

  constructor(layers: Layer[], place: Place, { resolve, budget }: Shared) {
    this.layers = layers
    this.place = place
    this.#resolve = resolve
    this.#budget = budget
    this.spend(steps.record + layers.length * steps.lookup)
  }

  /** Counts work that is done for these fields against the budget. */
  spend(count: number): void {
    this.#budget.spend(count, this.place)
  }

  /** The entry in use, for a reader that splits it at its commas. */
  #listEntry(key: string): Entry | undefined {
    const entry = this.entry(key)
    if (entry) this.spend(entry.value.length * steps.item)
    return entry
  }

  /** The entry in use, among the layers before the index `below`. */
  entry(key: string, below = this.layers.length): Entry | undefined {
    const lowerKey = key.toLowerCase()
    for (let index = below - 1; index >= 0; index--) {
      const setting = this.layers[index]?.find(lowerKey)
      this.spend(steps.lookup + (setting?.value.length ?? 0))
      if (!setting) continue
      if (setting.isBroken) rejectEntry(setting, 'a value, not a broken formula')
      if (!setting.parts) return setting
      const under = this.entry(key, index)
      this.spend((under?.value.length ?? 0) * steps.item)
      const merged = under ? listOf(under) : []
      for (const [at, part] of setting.parts) merged[at] = part
      const items = Array.from(merged, (item) => item ?? '')
      this.spend(items.reduce((sum, item) => sum + steps.item + item.length, 0))
      return { ...setting, value: items.join(), items }
    }
    return undefined
  }

  text(key: string): string | undefined {
    const entry = this.entry(key)
    return entry && this.#resolve(entry.value, entry)
  }

  list(key: string): string[] | undefined {
    const entry = this.#listEntry(key)
    return entry && listOf(entry).map((item) => this.#resolve(item, entry))
  }

  number(key: string): number | undefined {
    const entry = this.#listEntry(key)
    return entry && numberOf(entry)
  }

  numbers(key: string): number[] | undefined {
    const entry = this.#listEntry(key)
    return entry && numbersOf(entry)
  }

  boolean(key: string): boolean | undefined {
    const text = this.entry(key)?.value.trim()
    if (!text) return undefined
    if (/^(1|true),?$/i.test(text)) return true
    if (/^(0|false),?$/i.test(text)) return false
    return this.reject(key, '1 or 0')
  }

  origins(key: string): Origin[] {
    const origins: Origin[] = []
    let foundUsed = false
    for (const top of [...this.layers].reverse()) {
      for (let layer: Layer | undefined = top; layer; layer = layer.replaced()) {
        const found = layer.find(key.toLowerCase())
        if (!found) continue
        const { file, line, value } = found
        const used: boolean = layer === top && !foundUsed
        foundUsed ||= used
        const origin = { file, line, source: layer.source, key: found.key, value, used }
        if (used) origins.unshift(origin)
        else origins.push(origin)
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
