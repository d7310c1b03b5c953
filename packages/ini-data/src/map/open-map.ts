import { checkWhole, type KnownKeys } from '@rtskit/common/checks'
import { checkOptions } from '../check-options'
import { DataError } from '../errors'
import type { SourceReader } from '../layers/sources'
import { type Bytes, toBytes } from '../parsers/input'
import { ArchiveTables, findHeaders } from './archive-tables'
import { Cipher } from './mpq-library'
import { type Archive, readMember } from './read-member'

/** The options of `openMap`. */
export interface MapOptions {
  /** The archive's name, for errors and origins. Default: `'map'`. */
  readonly file?: string | undefined
  /** The encoding of its text, such as `'gbk'`. Default: the one given to `GameData`. */
  readonly encoding?: string | undefined
  /** The most bytes that one member may unpack to. Default: 8 MiB. */
  readonly maxMemberSize?: number | undefined
}

/** An archive as a source for `GameData`. */
export interface MapSource extends SourceReader {
  /** A member's bytes, or `undefined`. A corrupt or oversized one is a `DataError`. */
  read(path: string): Uint8Array | undefined
}

const optionKeys: KnownKeys<MapOptions> = {
  file: 'string',
  encoding: 'string',
  maxMemberSize: 'number',
}

/** Trying a header means decrypting its tables, so a file of many false ones is refused. */
const maxHeaders = 4

/** A map has at least one of these. If none is found, the hash table is probably damaged. */
const usualMembers = [
  'war3map.w3i',
  'war3map.wts',
  'war3map.w3u',
  'war3map.w3q',
  'war3mapMisc.txt',
  '(listfile)',
]

const lostBlock = (name: string): string =>
  `the archive is truncated or corrupt: ${name} has no block`

/** The first archive in the file that holds a map, or else what is wrong with the first header. */
function findMap(bytes: Uint8Array): { archive: Archive; tables: ArchiveTables } | string {
  const cipher = new Cipher()
  let problem: string | undefined
  let tried = 0
  for (const header of findHeaders(bytes)) {
    if (typeof header === 'string') {
      problem ??= header
      continue
    }
    const tables = new ArchiveTables(bytes, header, cipher)
    const lost = usualMembers.find((name) => tables.find(name) === 'lost')
    if (lost) return lostBlock(lost)
    if (usualMembers.some((name) => tables.find(name))) {
      return { archive: { ...header, bytes, cipher }, tables }
    }
    problem ??= 'the archive is corrupt, or holds no map'
    if (++tried === maxHeaders) break
  }
  return problem ?? 'not a Warcraft III map: it has no MPQ header'
}

/**
 * Opens the bytes of a `.w3x` or `.w3m` file. They are not copied or changed, and a member is
 * unpacked only when it is read.
 *
 * @returns A source for `GameData`.
 * @throws A `DataError` if the bytes are not an archive that it can read.
 * @example
 * ```ts no-run
 * import { GameData } from '@rtskit/ini-data'
 * import { openMap } from '@rtskit/ini-data/map'
 *
 * declare const file: File
 * const map = openMap(await file.arrayBuffer(), { file: file.name })
 * new GameData([map]).economyRules()
 * ```
 */
export function openMap(input: Bytes, options: MapOptions = {}): MapSource {
  checkOptions(options, optionKeys)
  const { file, encoding, maxMemberSize = 2 ** 23 } = options
  const bytes = toBytes(input, 'bytes')
  checkWhole(maxMemberSize, 'maxMemberSize')
  const locate = (path: string): string => (file === undefined ? path : `${file}/${path}`)
  function fail(reason: string, name = file ?? 'map'): never {
    throw new DataError({ file: name, line: 0 }, reason)
  }

  const found = findMap(bytes)
  const { archive, tables } = typeof found === 'string' ? fail(found) : found

  return {
    encoding,
    locate,
    read(path): Uint8Array | undefined {
      const name = path.replaceAll('/', '\\')
      const block = tables.find(name)
      if (!block) return undefined
      if (block === 'lost') fail(lostBlock(name))
      if (block.normalSize > maxMemberSize) {
        fail(
          `it unpacks to ${block.normalSize} bytes, past the limit of ${maxMemberSize} (maxMemberSize)`,
          locate(path),
        )
      }
      try {
        return readMember(archive, name, block)
      } catch (error) {
        return fail((error as Error).message, locate(path))
      }
    },
  }
}
