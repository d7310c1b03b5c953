import type { Cipher } from './mpq-library'

/** Where an archive's header is, and what it says. Offsets count from `start`. */
export interface Header {
  readonly start: number
  readonly sectorSize: number
  readonly hashesAt: number
  readonly hashCount: number
  readonly blocksAt: number
  readonly blockCount: number
}

/** Where a member is stored, and how. */
export interface Block {
  readonly offset: number
  readonly compressedSize: number
  readonly normalSize: number
  readonly flags: number
}

const signature = 0x1a51_504d // "MPQ" and 0x1A
const headerSize = 32
const entrySize = 16
const maxEntries = 0x8_0000
const freeEntry = 0xffff_ffff
const deletedEntry = 0xffff_fffe
/** The game ignores the top four bits of the hash table's size and of a block index. */
const usedBits = 0x0fff_ffff
/** What each of the cipher's four hashes is for. */
const hashOf = { slot: 0, nameA: 1, nameB: 2, key: 3 }

/** How many whole entries the file has from this offset on. */
const roomAt = (bytes: Uint8Array, start: number, offset: number): number =>
  Math.max(0, Math.floor((bytes.length - ((start + offset) >>> 0)) / entrySize))

function readHeader(bytes: Uint8Array, start: number): Header | string {
  if (start + headerSize > bytes.length) return 'the archive is truncated in its header'
  const fields = new Uint32Array(bytes.slice(start, start + headerSize).buffer)
  const [, , , format = 0, hashesAt = 0, blocksAt = 0, statedCount = 0, blockCount = 0] = fields
  const hashCount = statedCount & usedBits
  if (hashCount > maxEntries) {
    return `the archive's hash table has ${hashCount} entries, and the limit is ${maxEntries}`
  }
  if (hashCount === 0) return 'the archive is corrupt: its hash table is empty'
  if (hashCount > roomAt(bytes, start, hashesAt)) {
    return 'the archive is truncated or corrupt: its hash table passes the end of the file'
  }
  const sectorSize = 512 * 2 ** ((format >>> 16) & 31)
  return { start, sectorSize, hashesAt, hashCount, blocksAt, blockCount }
}

/** Each header from the start of the file or, for one that is not valid, the reason. */
export function* findHeaders(bytes: Uint8Array): Generator<Header | string> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let start = 0; start + 4 <= bytes.length; start += 512) {
    if (view.getUint32(start, true) === signature) yield readHeader(bytes, start)
  }
}

/** An archive's hash table, which finds a name, and its block table, which locates the member. */
export class ArchiveTables {
  /** Four numbers for each entry: two hashes of the name, the locale and the block's index. */
  readonly #hashes: Uint32Array
  readonly #blocks: Uint32Array
  readonly #cipher: Cipher

  constructor(bytes: Uint8Array, header: Header, cipher: Cipher) {
    // A valid archive may state too large a block table, so only what the file holds is read.
    const read = (name: string, offset: number, count: number): Uint32Array => {
      const at = (header.start + offset) >>> 0
      const held = Math.min(count, maxEntries, roomAt(bytes, header.start, offset))
      const table = bytes.slice(at, at + held * entrySize)
      return new Uint32Array(cipher.decryptBlock(table, cipher.hash(name, hashOf.key)).buffer)
    }
    this.#hashes = read('(hash table)', header.hashesAt, header.hashCount)
    this.#blocks = read('(block table)', header.blocksAt, header.blockCount)
    this.#cipher = cipher
  }

  /**
   * Finds a member as the game does: it passes deleted entries, and prefers the last entry of the
   * neutral locale. `'lost'` means that the name is there, but its block is not.
   */
  find(name: string): Block | 'lost' | undefined {
    const hashes = this.#hashes
    const count = hashes.length / 4
    const nameA = this.#cipher.hash(name, hashOf.nameA)
    const nameB = this.#cipher.hash(name, hashOf.nameB)
    let slot = this.#cipher.hash(name, hashOf.slot) & (count - 1)
    let found = -1
    let isNamed = false
    for (let left = count; left > 0; left--, slot = slot + 1 < count ? slot + 1 : 0) {
      const index = hashes[4 * slot + 3] as number
      if (index === freeEntry) break
      if (hashes[4 * slot] !== nameA || hashes[4 * slot + 1] !== nameB) continue
      if (index === deletedEntry) continue
      isNamed = true
      const at = 4 * (index & usedBits)
      const isNeutral = ((hashes[4 * slot + 2] as number) & 0xffff) === 0
      if (at < this.#blocks.length && (isNeutral || found < 0)) found = at
    }
    if (found < 0) return isNamed ? 'lost' : undefined
    const [offset = 0, compressedSize = 0, normalSize = 0, flags = 0] = this.#blocks.subarray(found)
    return { offset, compressedSize, normalSize, flags }
  }
}
