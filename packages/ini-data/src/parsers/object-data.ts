import { checkOneOf, show } from '@rtskit/common/checks'
import { steps } from '../budget'
import type { Diagnostic } from '../errors'
import { type Bytes, type ParseOptions, toBytes } from './input'
import { invalidBytes, ParseContext } from './parse-context'

/** One changed field of an object. */
export interface Modification {
  /** The field's four-letter code, such as `'ugol'`. */
  readonly field: string
  /** The level of a research that it changes, counted from 1. It is 0 for any other field. */
  readonly level: number
  /** A `TRIGSTR_` reference stays as written. */
  readonly value: string | number
}

/** A unit or research that a map adds or changes. */
export interface ModifiedObject {
  /** Its four-character id. */
  readonly id: string
  /** The stock object that it starts from: `id` itself, unless it is a custom one. */
  readonly base: string
  /** In the file's order. */
  readonly modifications: readonly Modification[]
}

/** A parsed object data file. */
export interface ObjectDataFile {
  /** The format's version: 1, 2 or 3. */
  readonly version: number
  /** Changed stock objects, then custom ones. */
  readonly objects: readonly ModifiedObject[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
}

const maxObjects = 50_000
const maxModifications = 500_000
const noId = '\0\0\0\0'

/** A 32-bit float as the editor shows it: 0.1, not 0.10000000149. */
function shortestDecimal(float: number): number {
  if (Number.isInteger(float * 8)) return float
  const short = Number(float.toPrecision(7))
  return Math.fround(short) === float ? short : float
}

/**
 * Parses a map's units (`'w3u'`) or researches (`'w3q'`). The bytes do not say which they are.
 *
 * @returns The objects, each with its modifications.
 * @throws A `DataError` if the file is damaged, or is past a limit.
 * @example
 * ```ts no-run
 * import { readFileSync } from 'node:fs'
 * import { parseObjectData } from '@rtskit/ini-data'
 *
 * const bytes = readFileSync('war3map.w3u')
 * parseObjectData(bytes, 'w3u').objects // [{ id: 'h000', base: 'hfoo', modifications: […] }]
 * ```
 */
export function parseObjectData(
  input: Bytes,
  format: 'w3u' | 'w3q',
  options?: ParseOptions,
): ObjectDataFile {
  checkOneOf(format, ['w3u', 'w3q'], 'format')
  const context = new ParseContext(options)
  const bytes = toBytes(input, context.file)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = 0
  let modified = 0
  /** A few codes repeat thousands of times, and share one string each. */
  const codes = new Map<number, string>()

  function fail(reason: string): never {
    return context.fail(
      0,
      `${reason} at byte ${at}; it is cut short, corrupt or not ${format} data`,
    )
  }
  function int(): number {
    if (at + 4 > bytes.length) fail('the data ends')
    at += 4
    return view.getInt32(at - 4, true)
  }
  function count(): number {
    const number = int()
    const max = bytes.length - at
    return number < 0 || number > max ? fail(`a count is ${number}, not from 0 to ${max},`) : number
  }
  function code(): string {
    const number = int()
    if (number === 0) return noId
    let text = codes.get(number)
    if (text === undefined) {
      text = String.fromCharCode(...bytes.subarray(at - 4, at))
      codes.set(number, text)
    }
    return text
  }
  function value(type: number): string | number {
    if (type === 0) return int()
    if (type === 1 || type === 2) {
      int()
      return shortestDecimal(view.getFloat32(at - 4, true))
    }
    if (type !== 3) fail(`a value has the type ${type}, not from 0 to 3,`)
    const end = bytes.indexOf(0, at)
    if (end < 0) fail('a string has no end')
    const text = context.decode(bytes.subarray(at, end))
    if (text.includes('\uFFFD')) context.note(0, `the text at byte ${at} ${invalidBytes}`)
    at = end + 1
    return text
  }
  function readObject(version: number): ModifiedObject {
    context.spend(steps.record)
    const base = code()
    const custom = code()
    const modifications: Modification[] = []
    for (let sets = version < 3 ? 1 : count(); sets > 0; sets--) {
      if (version >= 3) int() // Which graphics the set is for.
      for (let left = count(); left > 0; left--) {
        context.checkLimit(0, ++modified, maxModifications, 'modifications')
        context.spend(steps.modification)
        const field = code()
        const type = int()
        const level = format === 'w3q' ? int() : 0
        if (format === 'w3q') int() // A data column, which only abilities use.
        modifications.push({ field, level, value: value(type) })
        const end = code()
        if (end !== noId && end !== base && end !== custom) fail(`${show(field)} ends wrongly`)
      }
    }
    return { id: custom === noId ? base : custom, base, modifications }
  }

  const version = int()
  if (version < 1 || version > 3) fail(`the version is ${version}, not from 1 to 3,`)
  const objects: ModifiedObject[] = []
  for (let table = 0; table < 2; table++) {
    for (let left = count(); left > 0; left--) {
      objects.push(readObject(version))
      context.checkLimit(0, objects.length, maxObjects, 'objects')
    }
  }
  if (at < bytes.length) context.note(0, `${bytes.length - at} bytes follow the data; ignored`)
  return { version, objects, diagnostics: context.diagnostics }
}
