import { reject } from '@rtskit/common/checks'
import { addDiagnostic, type Diagnostic, type Place, withPlace } from '../errors'
import { checkEncoding } from '../parsers/encoding'
import type { Input, ParseOptions } from '../parsers/input'
import { type Source, type SourceReader, toReader } from './sources'

/** One source's copy of a file. */
export interface DataFile<Parsed> {
  readonly parsed: Parsed
  /** The file's name in errors and diagnostics. */
  readonly name: string
  /** The index of its source. */
  readonly source: number
  /** The copy in an earlier source that this one replaces. Only origins need it. */
  replaced(): DataFile<Parsed> | undefined
}

/** Turns a file's content into values. */
export type Parser<Parsed> = (input: Input, options: ParseOptions) => Parsed

/** All the sources as one tree of files. It also keeps the diagnostics of every file read. */
export class SourceFiles {
  readonly #diagnostics: Diagnostic[] = []
  #frozenDiagnostics: readonly Diagnostic[] | undefined
  /** The full text of each diagnostic, to find repeats. */
  readonly #noted = new Set<string>()
  readonly #readers: SourceReader[]
  /** For each path that `list` found, in lower case, the indexes of the sources that list it. */
  readonly #listedBy = new Map<string, Set<number>>()
  readonly #encoding: string | undefined

  constructor(sources: readonly Source[], encoding: string | undefined) {
    if (!Array.isArray(sources)) reject('sources', 'an array', sources)
    this.#readers = sources.map((source, index) => toReader(source, `sources[${index}]`))
    checkEncoding(encoding)
    this.#encoding = encoding
  }

  /** A frozen list, which is the same one until a diagnostic is added. */
  get diagnostics(): readonly Diagnostic[] {
    this.#frozenDiagnostics ??= Object.freeze([...this.#diagnostics])
    return this.#frozenDiagnostics
  }

  /** Parses the last copy of a file, among the sources before the index `below`. */
  find<Parsed>(
    path: string,
    parse: Parser<Parsed>,
    below = this.#readers.length,
  ): DataFile<Parsed> | undefined {
    const listedBy = this.#listedBy.get(path.toLowerCase())
    for (let source = below - 1; source >= 0; source--) {
      const reader = this.#readers[source] as SourceReader
      if (listedBy && reader.list && !listedBy.has(source)) continue
      const input = reader.read(path)
      if (input === undefined) continue
      const name = reader.locate?.(path) ?? path
      let older: { file: DataFile<Parsed> | undefined } | undefined
      return {
        parsed: parse(input, { file: name, encoding: reader.encoding ?? this.#encoding }),
        name,
        source,
        replaced: () => {
          older ??= { file: this.find(path, parse, source) }
          return older.file
        },
      }
    }
    return undefined
  }

  /** Parses those of `paths` that exist, in order, and keeps their diagnostics. */
  load<Parsed extends { readonly diagnostics: readonly Diagnostic[] }>(
    paths: readonly string[],
    parse: Parser<Parsed>,
  ): DataFile<Parsed>[] {
    const found = paths.flatMap((path) => this.find(path, parse) ?? [])
    for (const { parsed } of found)
      for (const each of parsed.diagnostics) this.note(each, each.message)
    return found
  }

  /** The wanted names in a folder. A source that lists its files is then asked only for those. */
  list(folder: string, isWanted: (name: string) => boolean): string[] {
    const names: string[] = []
    for (const [source, reader] of this.#readers.entries()) {
      for (const name of reader.list?.(folder).filter(isWanted) ?? []) {
        const path = `${folder}/${name}`.toLowerCase()
        this.#listedBy.set(path, (this.#listedBy.get(path) ?? new Set<number>()).add(source))
        names.push(name)
      }
    }
    return names
  }

  /** Adds a diagnostic, unless the same one is already there. */
  note(place: Place, message: string): void {
    const text = withPlace(place, message)
    if (this.#noted.has(text)) return
    const { length } = this.#diagnostics
    addDiagnostic(this.#diagnostics, place, message)
    if (this.#diagnostics.length === length) return
    this.#noted.add(text)
    this.#frozenDiagnostics = undefined
  }
}
