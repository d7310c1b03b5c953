import {
  checkRecord,
  checkSpelling,
  checkString,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { callHost, readFromHost } from '../host-calls'
import { checkEncoding } from '../parsers/encoding'
import type { Input } from '../parsers/input'
import { innerPath } from '../parsers/paths'

/** Files that are read on demand, such as a folder or an archive. */
export interface SourceReader {
  /** A file's content, or `undefined`. `GameData` asks for paths like `'Units/MiscGame.txt'`. */
  read(path: string): Input | undefined
  /** The names of the files in a folder. Without it, only the stock races' files are found. */
  list?(folder: string): readonly string[]
  /** What errors and origins call a file. Default: the path asked for. */
  locate?(path: string): string
  /** The encoding of this source's files, in place of the one given to `GameData`. */
  readonly encoding?: string | undefined
}

/**
 * A reader, or file contents by path. A path may use either slash and any letter case. In both, the
 * key `encoding` names the encoding of this source's files.
 */
export type Source = SourceReader | Readonly<Record<string, Input | undefined>>

const readerKeys: KnownKeys<SourceReader> = {
  read: 'function',
  list: 'function',
  locate: 'function',
  encoding: 'string',
}

/** The host's reader, with a check of everything that it returns. */
function checkedReader(reader: SourceReader, name: string): SourceReader {
  function list(folder: string): readonly string[] {
    const names = callHost(`${name}.list`, folder, () => reader.list?.(folder)) ?? []
    if (Array.isArray(names) && names.every((each) => typeof each === 'string')) return names
    return reject(`the result of ${name}.list`, 'an array of file names', names)
  }
  return {
    encoding: reader.encoding,
    read: (path) => readFromHost(`${name}.read`, path, () => reader.read(path)),
    locate(path): string {
      const file = callHost(`${name}.locate`, path, () => reader.locate?.(path)) ?? path
      checkString(file, `the result of ${name}.locate`)
      return file
    },
    ...(reader.list && { list }),
  }
}

/** Makes a reader of either kind of source. `name` is what errors call the source. */
export function toReader(source: Source, name: string): SourceReader {
  checkRecord(source, name)
  checkSpelling(source, readerKeys, name)
  const encoding = source.encoding as string | undefined
  checkEncoding(encoding, `${name}.encoding`)
  if (typeof source.read === 'function') return checkedReader(source as SourceReader, name)
  // A `Map`, a promise or a map's bytes would otherwise count as a record with no files.
  if (Symbol.toStringTag in source && !Object.hasOwn(source, Symbol.toStringTag)) {
    reject(name, 'files by path, or what openMap or openFolder gives', source)
  }
  const files = source as Record<string, Input | undefined>
  const normalise = (path: string): string =>
    innerPath(path.replace(/^[\\/]/, ''))?.toLowerCase() ?? ''
  const keys = new Map(Object.keys(files).map((key) => [normalise(key), key]))
  const locate = (path: string): string => keys.get(normalise(path)) ?? path
  return {
    encoding,
    locate,
    read: (path) => (keys.has(normalise(path)) ? files[locate(path)] : undefined),
    list(folder): string[] {
      const prefix = folder && `${normalise(folder)}/`
      return [...keys.keys()].flatMap((key) =>
        key.startsWith(prefix) ? key.slice(prefix.length) : [],
      )
    },
  }
}
