import { reject } from '@rtskit/common'
import type { Input, ParseOptions } from '../parsers/input'
import { addDiagnostic, type Diagnostic, type Place } from '../problems'
import { type Source, type SourceReader, toReader } from './sources'

/** One source's copy of a file. */
export interface DataFile<Parsed> {
  readonly parsed: Parsed
  /** What messages call it. */
  readonly name: string
  /** The index of its source. */
  readonly source: number
  /** The copy in an earlier source that this one replaces. Only origins need it. */
  replaced(): DataFile<Parsed> | undefined
}

export type Parser<Parsed> = (input: Input, options: ParseOptions) => Parsed

/** The sources as one tree of files, and the diagnostics of everything read from it. */
export class Files {
  readonly #diagnostics: Diagnostic[] = []
  #frozenDiagnostics: readonly Diagnostic[] | undefined
  readonly #noted = new Set<string>()
  readonly #readers: SourceReader[]
  /** For each path that `list` found, in lower case, the indexes of the sources that list it. */
  readonly #listedBy = new Map<string, Set<number>>()
  readonly #encoding: string | undefined

  constructor(sources: readonly Source[], encoding: string | undefined) {
    if (!Array.isArray(sources)) reject('sources', 'an array', sources)
    this.#readers = sources.map((source, index) => toReader(source, `sources[${index}]`))
    this.#encoding = encoding
  }

  /** A frozen list, which is the same one until a diagnostic is added. */
  get diagnostics(): readonly Diagnostic[] {
    this.#frozenDiagnostics ??= Object.freeze([...this.#diagnostics])
    return this.#frozenDiagnostics
  }

  /** The last copy of a file in the sources below an index. */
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
        parsed: parse(input, { file: name, encoding: this.#encoding }),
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

  /** The files that exist among `paths`, in order. Their diagnostics are kept. */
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

  /** Adds a diagnostic, once. */
  note(place: Place, message: string): void {
    const id = `${place.file}:${place.line}:${message}`
    if (this.#noted.has(id)) return
    const { length } = this.#diagnostics
    addDiagnostic(this.#diagnostics, place, message)
    if (this.#diagnostics.length === length) return
    this.#noted.add(id)
    this.#frozenDiagnostics = undefined
  }
}
