import { reject } from '@rtskit/common/checks'
import { Budget, budgetKey, steps } from '../budget'
import { addDiagnostic, DataError, type Diagnostic, type Place, withPlace } from '../errors'
import { checkEncoding } from '../parsers/encoding'
import type { Input, ParseOptions } from '../parsers/input'
import { type Source, type SourceReader, toReader } from './sources'

/** One source's copy of a file. */
export interface DataFile<Parsed> {
  readonly parsed: Parsed
  /** The path that was asked for. */
  readonly path: string
  /** The file's name in errors and diagnostics. */
  readonly name: string
  /** The index of its source. */
  readonly source: number
  /** The copy in an earlier source that this one replaces. Only origins need it. */
  replaced(): DataFile<Parsed> | undefined
}

/** Turns a file's content into values. */
export type Parser<Parsed> = (input: Input, options: ParseOptions) => Parsed

/** A source, or a folder in one that is laid over it. */
interface Tree {
  readonly reader: SourceReader
  readonly source: number
  /** Empty, or a folder's name and a slash. */
  readonly prefix: string
}

/** All the sources as one tree of files. It also keeps the diagnostics of every file read. */
export class SourceFiles {
  readonly budget = new Budget()
  readonly #diagnostics: Diagnostic[] = []
  #frozenDiagnostics: readonly Diagnostic[] | undefined
  /** The full text of each diagnostic, to find repeats. */
  readonly #noted = new Set<string>()
  /** A later one wins. */
  #trees: Tree[]
  /** Every path that was asked for, and the sources that had a file. */
  readonly #asked = new Set<string>()
  readonly #used = new Set<number>()
  /** For each path that `list` found, in lower case, the trees that list it. */
  readonly #listedBy = new Map<string, Set<Tree>>()
  readonly #encoding: string | undefined

  constructor(sources: readonly Source[], encoding: string | undefined) {
    if (!Array.isArray(sources)) reject('sources', 'an array', sources)
    this.#trees = sources.map((given, source) => ({
      reader: toReader(given, `sources[${source}]`),
      source,
      prefix: '',
    }))
    checkEncoding(encoding)
    this.#encoding = encoding
  }

  /** A frozen list, which is the same one until a diagnostic is added. */
  get diagnostics(): readonly Diagnostic[] {
    this.#frozenDiagnostics ??= Object.freeze([...this.#diagnostics])
    return this.#frozenDiagnostics
  }

  /** From now on, a file in this folder of a source replaces the same path outside the folder. */
  overlay(folder: string): void {
    this.#trees = this.#trees.flatMap((tree) => [tree, { ...tree, prefix: `${folder}/` }])
  }

  /** Whether a source has this file. The source with the index `except` is not asked. */
  has(path: string, except?: number): boolean {
    return this.#trees.some(
      (tree) => tree.source !== except && this.#read(tree, path) !== undefined,
    )
  }

  #read({ reader, source, prefix }: Tree, path: string): Input | undefined {
    const input = reader.read(prefix + path)
    if (input === undefined) return input
    this.#used.add(source)
    const size = typeof input === 'string' ? input.length : input.byteLength
    this.budget.spend(size * steps.byte, { file: reader.locate?.(prefix + path) ?? path, line: 0 })
    return input
  }

  /** Parses the last copy of a file, among the trees before the index `below`. */
  find<Parsed>(
    path: string,
    parse: Parser<Parsed>,
    below = this.#trees.length,
  ): DataFile<Parsed> | undefined {
    const listedBy = this.#listedBy.get(path.toLowerCase())
    this.#asked.add(path)
    for (let at = below - 1; at >= 0; at--) {
      const tree = this.#trees[at] as Tree
      const { reader, source, prefix } = tree
      if (listedBy && reader.list && !listedBy.has(tree)) continue
      const input = this.#read(tree, path)
      if (input === undefined) continue
      const name = reader.locate?.(prefix + path) ?? path
      const options = {
        file: name,
        encoding: reader.encoding ?? this.#encoding,
        [budgetKey]: this.budget,
      }
      let older: { file: DataFile<Parsed> | undefined } | undefined
      return {
        parsed: parse(input, options),
        path,
        name,
        source,
        replaced: () => {
          older ??= { file: this.budget.count(() => this.find(path, parse, at)) }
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
    for (const tree of this.#trees) {
      for (const name of tree.reader.list?.(tree.prefix + folder).filter(isWanted) ?? []) {
        const path = `${folder}/${name}`.toLowerCase()
        this.#listedBy.set(path, (this.#listedBy.get(path) ?? new Set<Tree>()).add(tree))
        names.push(name)
      }
    }
    return names
  }

  /**
   * Looks for sources that have none of the files asked for so far, and none of `laterPaths`. That is
   * an error if it holds for all of them, or if the first has other files: it is the wrong folder.
   */
  checkSourcesUsed(laterPaths: readonly string[]): void {
    const paths = [...this.#asked, ...laterPaths]
    const unused = this.#trees.filter(
      (tree) =>
        !tree.prefix &&
        !this.#used.has(tree.source) &&
        paths.every((path) => this.#read(tree, path) === undefined),
    )
    const problem =
      'no game data was found; a game folder has Units or UI in it, and a map has war3map files'
    for (const { reader, source } of unused) {
      const place = { file: reader.locate?.('') || `sources[${source}]`, line: 0 }
      const isWrongBase = source === 0 && reader.list?.('').length
      if (isWrongBase || this.#used.size === 0) throw new DataError(place, problem)
      this.note(place, problem)
    }
  }

  /** Adds a diagnostic, unless the same one is already there. */
  note(place: Place, message: string): void {
    this.budget.spend(steps.diagnostic + message.length, place)
    const text = withPlace(place, message)
    if (this.#noted.has(text)) return
    const { length } = this.#diagnostics
    addDiagnostic(this.#diagnostics, place, message)
    if (this.#diagnostics.length === length) return
    this.#noted.add(text)
    this.#frozenDiagnostics = undefined
  }
}
