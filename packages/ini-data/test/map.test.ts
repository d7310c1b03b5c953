import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { openMap } from '../src/map'
import { failure, game } from './files'
import { archive, mapFiles } from './writers'

const long = Buffer.from(Array.from({ length: 3000 }, (_, i) => i).join())
const files = { 'war3map.wts': long, 'Units/Empty.txt': '', 'Units/MiscGame.txt': '[Misc]' }
const readLong = (bytes, options?) => Buffer.from(openMap(bytes, options).read('war3map.wts'))

describe('members are read', () => {
  test.each([
    {},
    { start: 0 },
    { start: 4096 },
    { packing: 'stored' },
    { packing: 'implode' },
    { oneSector: true },
    { encrypted: true },
    { strayFlags: 0x100_0000 },
    { strayFlags: 0x100_0000, encrypted: true, packing: 'stored' },
    { encrypted: true, packing: 'stored' },
    { encrypted: true, oneSector: true },
  ])('from an archive with %j', (options) => {
    const bytes = archive(files, options)
    const before = Buffer.from(bytes)
    const map = openMap(bytes)
    expect(long.equals(map.read('war3map.wts'))).toBe(true)
    expect(Buffer.from(map.read('units/MISCGAME.txt')).toString()).toBe('[Misc]')
    expect(map.read('Units\\Empty.txt')).toHaveLength(0)
    expect(map.read('war3map.w3u')).toBeUndefined()
    expect(bytes.equals(before)).toBe(true)
  })

  test("from one that mdx-m3-viewer's writer made", () => {
    const { default: Archive } = createRequire(import.meta.url)(
      'mdx-m3-viewer-th/dist/cjs/parsers/mpq/archive',
    )
    const written = new Archive()
    written.set('war3map.wts', new Uint8Array(long))
    expect(readLong(written.save())).toEqual(long)
  })

  const other = (index) => (index + 1) % 3
  test.each([
    [
      'a deleted entry first',
      (index) => [
        [0, -2],
        [0, index],
      ],
    ],
    [
      'another locale first',
      (index) => [
        [0x407, other(index)],
        [0, index],
      ],
    ],
    [
      'another locale last',
      (index) => [
        [0, index],
        [0x407, other(index)],
      ],
    ],
    [
      'two neutral entries',
      (index) => [
        [0, other(index)],
        [0, index],
      ],
    ],
    [
      'an entry with no block',
      (index) => [
        [0, index],
        [0, 999],
      ],
    ],
    ['high bits in the block index', (index) => [[0, index | 0xc000_0000]]],
  ])('with %s', (_, entries) => {
    expect(readLong(archive(files, { entries }))).toEqual(long)
  })

  test("with high bits in the hash table's size", () => {
    const bytes = archive(files)
    bytes.writeUint32LE(0xf000_0040, 512 + 24)
    expect(readLong(bytes)).toEqual(long)
  })

  test('from the first valid archive in the file', () => {
    const first = archive(files).fill('MPQ\x1a', 0, 32)
    const padding = Buffer.alloc(512 - (first.length % 512))
    expect(readLong(Buffer.concat([first, padding, archive({ 'war3map.wts': 'decoy' })]))).toEqual(
      long,
    )
  })

  test('when the block table is overstated', () => {
    const bytes = archive(files)
    bytes.writeUint32LE(0xffff_ffff, 512 + 28)
    expect(readLong(bytes)).toEqual(long)
  })
})

test('a map gives what its files give, and origins name it', () => {
  const data = new GameData([game, openMap(archive(mapFiles), { file: 'arena.w3x' })])
  expect(data.catalog()).toEqual(new GameData([game, mapFiles]).catalog())
  expect(data.misc().origins('FoodCeiling')[0].file).toBe('arena.w3x/war3mapMisc.txt')
})

test('a map alone, with no strings, gives its rules', () => {
  const map = openMap(archive({ 'war3mapMisc.txt': mapFiles['war3mapMisc.txt'] }))
  expect(new GameData([map]).economyRules().foodCeiling).toBe(200)
})

describe('refusals', () => {
  test('an archive cut at any byte', () => {
    const bytes = archive({ 'war3map.wts': 'STRING 1' }, { start: 0 })
    for (let length = 0; length < bytes.length; length += 3) {
      const { message } = failure(() => openMap(bytes.subarray(0, length), { file: 'a.w3x' }))
      expect(message).toMatch(/^a\.w3x: (not a Warcraft III map|the archive is truncated)/)
    }
  })

  test.each([
    [
      'an archive that is no map',
      archive({ 'a.txt': 'a' }),
      'map: the archive is corrupt, or holds no map',
    ],
    [
      'a damaged member',
      archive(files).fill(7, 565, 570),
      'war3map.wts: its compressed data is corrupt',
    ],
    [
      'bzip2',
      archive(files, { packing: 'bzip2' }),
      'war3map.wts: its compression (bzip2) is not supported',
    ],
    [
      'an overstated member',
      archive(files, { oneSector: true, statedSize: 20_000 }),
      'unpacks to 13889 bytes, not its stated 20000',
    ],
  ])('%s', (_, bytes, message) => {
    expect(failure(() => readLong(bytes)).message).toContain(message)
  })

  test('a member past maxMemberSize', () => {
    expect(readLong(archive(files), { maxMemberSize: long.length })).toEqual(long)
    expect(failure(() => readLong(archive(files), { maxMemberSize: 100 })).message).toBe(
      `war3map.wts: it unpacks to ${long.length} bytes, past the limit of 100 (maxMemberSize)`,
    )
  })

  test('a path in place of bytes', () => {
    expect(() => openMap('arena.w3x')).toThrow('bytes must be a Uint8Array or an ArrayBuffer')
  })
})
