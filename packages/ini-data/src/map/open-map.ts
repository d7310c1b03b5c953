import { checkWhole, type KnownKeys } from '@rtskit/common/checks'
import { checkOptions } from '../check-options'
import { DataError } from '../errors'
import type { SourceReader } from '../layers/sources'
import { type Bytes, toBytes } from '../parsers/input'
import { type Block, BlockTable, Cipher, HashTable, searchHeader } from './mpq-library'
import { readMember } from './read-member'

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

const headerSize = 32
const entrySize = 16
const maxEntries = 0x8_0000
const deletedEntry = 0xffff_fffe

/** A map has at least one of these. If none is found, the hash table is probably damaged. */
const usualMembers = [
  'war3map.w3i',
  'war3map.wts',
  'war3map.w3u',
  'war3map.w3q',
  'war3mapMisc.txt',
  '(listfile)',
]

/**
 * Opens the bytes of a `.w3x` or `.w3m` file. They are not copied or changed, and a member is
 * unpacked only when it is read.
 *
 * @example
 * ```ts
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

  const start = searchHeader(bytes)
  if (start < 0) fail('not a Warcraft III map: it has no MPQ header')
  if (start + headerSize > bytes.length) fail('the archive is truncated in its header')
  const header = new Uint32Array(bytes.slice(start, start + headerSize).buffer)
  const [, , , format = 0, hashesAt = 0, blocksAt = 0, hashCount = 0, blockCount = 0] = header

  /** As many of a table's entries as the file holds. */
  function table(offset: number, count: number): Uint8Array {
    const at = (start + offset) >>> 0
    const held = Math.min(count, maxEntries, Math.floor((bytes.length - at) / entrySize))
    return bytes.slice(at, at + Math.max(0, held) * entrySize)
  }
  const hashBytes = table(hashesAt, hashCount)
  if (hashBytes.length < hashCount * entrySize) {
    fail(
      hashCount > maxEntries
        ? `the archive's hash table has ${hashCount} entries, and the limit is ${maxEntries}`
        : 'the archive is truncated or corrupt: its hash table passes the end of the file',
    )
  }
  const cipher = new Cipher()
  const hashes = new HashTable(cipher)
  const blocks = new BlockTable(cipher)
  hashes.load(hashBytes)
  // A valid archive may state too large a size for this table, so a missing entry is an error
  // only when it is needed.
  blocks.load(table(blocksAt, Math.min(blockCount, hashCount)))
  const archive = { bytes, start, cipher, sectorSize: 512 * 2 ** ((format >>> 16) & 31) }

  function blockOf(name: string): Block | undefined {
    const index = hashes.get(name)?.blockIndex ?? deletedEntry
    if (index >= deletedEntry) return undefined
    return (
      blocks.entries[index] ?? fail(`the archive is truncated or corrupt: ${name} has no block`)
    )
  }
  if (!usualMembers.map(blockOf).some(Boolean)) fail('the archive is corrupt, or holds no map')

  return {
    encoding,
    locate,
    read(path): Uint8Array | undefined {
      const name = path.replaceAll('/', '\\')
      const block = blockOf(name)
      if (!block) return undefined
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
