import { Inflate } from 'pako'
import type { Block } from './archive-tables'
import { type Cipher, explode } from './mpq-library'

/** What the members of an archive share. */
export interface Archive {
  readonly bytes: Uint8Array
  /** Where its header is. Offsets count from there, and wrap at 32 bits. */
  readonly start: number
  readonly sectorSize: number
  readonly cipher: Cipher
}

const flag = { imploded: 0x100, compressed: 0x200, encrypted: 0x1_0000, oneSector: 0x100_0000 }
const method = { deflate: 0x02, implode: 0x08, bzip2: 0x10 }

/**
 * `explode` has no limit on its output, which can be 190 times as large as its input. Real imploded
 * sectors have at most 4 KiB.
 */
const maxImplodedSize = 32_768

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const inflater = new Inflate({ chunkSize: size + 1 })
  let sector: Uint8Array | undefined
  inflater.onData = (chunk) => {
    sector = chunk as Uint8Array
    if (sector.length > size)
      throw new Error(`a sector unpacks to more than its stated ${size} bytes`)
  }
  inflater.push(packed, true)
  if (inflater.err || !sector)
    throw new Error(`its compressed data is corrupt ${inflater.msg}`.trim())
  return sector
}

function unpack(packed: Uint8Array, size: number, flags: number): Uint8Array {
  const [used, data] =
    flags & flag.imploded ? [method.implode, packed] : [packed[0], packed.subarray(1)]
  if (used === method.deflate) return inflate(data, size)
  if (used === method.implode) {
    if (data.length <= maxImplodedSize) return explode(data)
    throw new Error(
      `an imploded sector has ${data.length} bytes, and the limit is ${maxImplodedSize}`,
    )
  }
  throw new Error(
    `its compression (${used === method.bzip2 ? 'bzip2' : `type ${used}`}) is not supported; only deflate and implode are`,
  )
}

/**
 * Decrypts and unpacks one file of the archive. The game ignores the flag for a single sector, and
 * protected maps set it falsely. Some tools do write such members, so that reading comes second.
 */
export function readMember(archive: Archive, name: string, block: Block): Uint8Array {
  try {
    return readSectors(archive, name, { ...block, flags: block.flags & ~flag.oneSector })
  } catch (error) {
    if (block.flags & flag.oneSector) return readSectors(archive, name, block)
    throw error
  }
}

/** No sector may unpack to more than its part of the size that the archive states. */
function readSectors(archive: Archive, name: string, block: Block): Uint8Array {
  const { bytes, cipher } = archive
  const { flags, normalSize } = block
  const content = new Uint8Array(normalSize)
  if (normalSize === 0) return content
  const start = (archive.start + block.offset) >>> 0
  const key = cipher.computeFileKey(name, block as Parameters<Cipher['computeFileKey']>[1])
  const isPacked = flags & (flag.imploded | flag.compressed)
  const sectorSize = flags & flag.oneSector ? normalSize : archive.sectorSize
  const sectors = Math.ceil(normalSize / sectorSize)

  function stored(from: number, to: number, sector: number): Uint8Array {
    const at = (start + from) >>> 0
    if (to <= from || at + to - from > bytes.length) throw new Error('it is cut short or corrupt')
    const copy = bytes.slice(at, at + to - from)
    return flags & flag.encrypted ? cipher.decryptBlock(copy, key + sector) : copy
  }
  function sectorOffsets(): ArrayLike<number> {
    if (!isPacked)
      return Array.from({ length: sectors + 1 }, (_, i) => Math.min(i * sectorSize, normalSize))
    if (flags & flag.oneSector) return [0, block.compressedSize]
    return new Int32Array(stored(0, 4 * (sectors + 1), -1).buffer)
  }

  const offsets = sectorOffsets()
  for (let index = 0; index < sectors; index++) {
    const size = Math.min(sectorSize, normalSize - index * sectorSize)
    const packed = stored(offsets[index] as number, offsets[index + 1] as number, index)
    const sector = packed.length === size ? packed : unpack(packed, size, flags)
    if (sector.length !== size)
      throw new Error(`a sector unpacks to ${sector.length} bytes, not its stated ${size}`)
    content.set(sector, index * sectorSize)
  }
  return content
}
