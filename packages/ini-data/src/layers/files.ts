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
  readonly diagnostics: Diagnostic[] = []
  readonly #noted = new Set<string>()
  readonly #readers: SourceReader[]
  readonly #encoding: string | undefined

  constructor(sources: readonly Source[], encoding: string | undefined) {
    if (!Array.isArray(sources)) reject('sources', 'an array', sources)
    this.#readers = sources.map((source, index) => toReader(source, `sources[${index}]`))
    this.#encoding = encoding
  }

  /** The last copy of a file in the sources below an index. */
  find<Parsed>(
    path: string,
    parse: Parser<Parsed>,
    below = this.#readers.length,
  ): DataFile<Parsed> | undefined {
    for (let source = below - 1; source >= 0; source--) {
      const reader = this.#readers[source] as SourceReader
      const input = reader.read(path)
      if (input === undefined) continue
      const name = reader.locate?.(path) ?? path
      let older: DataFile<Parsed> | undefined
      return {
        parsed: parse(input, { file: name, encoding: this.#encoding }),
        name,
        source,
        replaced: () => (older ??= this.find(path, parse, source)),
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

  list(folder: string): string[] {
    return this.#readers.flatMap((reader) => reader.list?.(folder) ?? [])
  }

  /** Adds a diagnostic, once. */
  note(place: Place, message: string): void {
    const id = `${place.file}:${place.line}:${message}`
    if (this.#noted.has(id)) return
    const { length } = this.diagnostics
    addDiagnostic(this.diagnostics, place, message)
    if (this.diagnostics.length > length) this.#noted.add(id)
  }
}
