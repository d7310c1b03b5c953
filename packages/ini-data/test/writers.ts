import { deflateSync } from 'node:zlib'
import { Cipher } from '../src/map/mpq-library'

const ints = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer)

/** An SLK file. The first row names the columns. */
export function slk(...rows: (string | number)[][]) {
  const cells = rows.flatMap((row, y) =>
    row.map((cell, x) => `C;X${x + 1};Y${y + 1};K${JSON.stringify(cell)}`),
  )
  return ['ID;P', ...cells, 'E', ''].join('\n')
}

/** An object is `[base, id, ...changes]`, and a change is `[code, value, level?]`. */
export function objectData(objects, { format = 'w3u', version = 2, end = 'zero' } = {}) {
  function write([base, id, ...changes]) {
    const modifications = changes.flatMap(([code, value, level = 0]) => [
      Buffer.from(code),
      ints(typeof value === 'string' ? 3 : Number.isInteger(value) ? 0 : 2),
      format === 'w3q' ? ints(level, 0) : ints(),
      typeof value === 'string'
        ? Buffer.from(`${value}\0`)
        : Buffer.from((Number.isInteger(value) ? Int32Array : Float32Array).of(value).buffer),
      end === 'zero' ? ints(0) : Buffer.from(end === 'base' ? base : id),
    ])
    const ids = [Buffer.from(base), id === base ? ints(0) : Buffer.from(id)]
    return [...ids, version === 3 ? ints(1, 0) : ints(), ints(changes.length), ...modifications]
  }
  const table = (list) => [ints(list.length), ...list.flatMap(write)]
  const changed = objects.filter(([base, id]) => base === id)
  const custom = objects.filter(([base, id]) => base !== id)
  return Buffer.concat([ints(version), ...table(changed), ...table(custom)])
}

/** A `war3map.w3i`, as far as its data set. */
export function mapInfo({ version = 25, flags = 0, dataSet = 0 } = {}) {
  const strings = Buffer.from('Arena\0\0Hold out\0Two\0')
  const start = [ints(version, 9, 6059), version >= 27 ? ints(1, 32, 9, 9) : ints(), strings]
  const rest = version >= 23 ? [ints(-1), strings, ints(dataSet)] : []
  return Buffer.concat([...start, Buffer.alloc(56, 1), ints(flags), Buffer.from('L'), ...rest])
}

/** PKWARE's format with every byte as a literal, then its end code. */
function implode(bytes: Uint8Array) {
  const bits = [...bytes].flatMap((byte) => [
    0,
    ...Array.from({ length: 8 }, (_, i) => (byte >> i) & 1),
  ])
  bits.push(1, ...Array(7).fill(0), ...Array(8).fill(1))
  const packed = Buffer.alloc(Math.ceil(bits.length / 8) + 1)
  for (const [at, bit] of bits.entries()) packed[at >> 3] |= bit << (at & 7)
  return Buffer.concat([Buffer.of(0, 4), packed])
}

/** A sector that would not shrink is stored as it is. */
function deflate(bytes: Uint8Array) {
  const packed = Buffer.concat([Buffer.of(2), deflateSync(bytes)])
  return packed.length < bytes.length ? packed : bytes
}

const packings = {
  stored: [0, (bytes) => bytes],
  deflate: [0x200, deflate],
  implode: [0x100, implode],
  bzip2: [0x200, () => Buffer.of(0x10, 1, 2, 3)],
}

/** An MPQ archive with no list file. `statedSize` falsifies each member's size, and `strayFlags` its
 * flags. `entries` gives the hash table's `[locale, block]` pairs for the member with that index. */
export function archive(
  files: Record<string, string | Uint8Array>,
  {
    packing = 'deflate',
    encrypted = false,
    oneSector = false,
    start = 512,
    statedSize = -1,
    strayFlags = 0,
    entries = (index) => [[0, index]],
  } = {},
) {
  const cipher = new Cipher()
  const [packedFlag, pack] = packings[packing]
  // Encrypted, with a key that depends on the member's place.
  const flags = 0x8000_0000 | packedFlag | (encrypted ? 0x3_0000 : 0) | (oneSector ? 0x100_0000 : 0)
  const hashes = new Int32Array(4 * 64).fill(-1)
  const blocks: number[] = []
  const members: Buffer[] = []
  let offset = 32
  for (const [path, content] of Object.entries(files)) {
    const name = path.replaceAll('/', '\\')
    const bytes = Buffer.from(content)
    const normalSize = statedSize < 0 ? bytes.length : statedSize
    const size = oneSector ? bytes.length : 4096
    const sectors = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      pack(bytes.subarray(i * size, (i + 1) * size)),
    )
    const bounds = [4 * (sectors.length + 1)]
    for (const sector of sectors) bounds.push(bounds.at(-1) + sector.length)
    const parts = [packedFlag && !oneSector ? ints(...bounds) : ints(), ...sectors]
    const key = cipher.computeFileKey(name, { flags, offset, normalSize })
    if (encrypted) for (const [i, part] of parts.entries()) cipher.encryptBlock(part, key + i - 1)
    const member = Buffer.concat(parts)
    let slot = cipher.hash(name, 0) % 64
    for (const entry of entries(members.length)) {
      while (hashes[4 * slot + 3] !== -1) slot = (slot + 1) % 64
      hashes.set([cipher.hash(name, 1), cipher.hash(name, 2), ...entry], 4 * slot)
    }
    blocks.push(offset, member.length, normalSize, flags | strayFlags)
    members.push(member)
    offset += member.length
  }
  return Buffer.concat([
    Buffer.alloc(start),
    Buffer.from('MPQ\x1a'),
    // The header's size and the archive's are false, as in protected maps.
    ints(7, 1, 3 << 16, offset, offset + hashes.byteLength, 64, members.length),
    ...members,
    cipher.encryptBlock(ints(...hashes), cipher.hash('(hash table)', 3)),
    cipher.encryptBlock(ints(...blocks), cipher.hash('(block table)', 3)),
  ])
}

/** A map for the small game: a custom unit, a changed research, strings and a rule. */
export const mapFiles = {
  'war3mapMisc.txt': '[Misc]\nFoodCeiling=200\n',
  'war3map.wts': 'STRING 7\n{\nСтража\n}\n',
  'war3map.w3u': objectData([['pike', 'p000', ['unam', 'TRIGSTR_007'], ['ugol', 150]]]),
  'war3map.w3q': objectData([['edge', 'edge', ['glvl', 3], ['gnam', 'Keenest', 3]]], {
    format: 'w3q',
  }),
}
