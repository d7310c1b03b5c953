import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { parseObjectData } from '../src'
import { failure, notes } from './files'
import { objectData } from './writers'

const units = [
  ['pike', 'pike', ['ugol', -5]],
  ['pike', 'p000', ['unam', 'Стража'], ['utip', 'TRIGSTR_007'], ['usca', 0.1], ['uico', '']],
]
const plain = ({ objects }) =>
  objects.map(({ base, id, modifications }) => [
    base,
    id,
    ...modifications.map(({ field, value, level }) =>
      level ? [field, value, level] : [field, value],
    ),
  ])

test.each([1, 2, 3])('version %i', (version) => {
  const parsed = parseObjectData(objectData(units, { version }), 'w3u')
  expect([parsed.version, plain(parsed), notes(parsed)]).toEqual([version, units, []])
})

test.each(['base', 'id'])("a modification may end in its object's %s", (end) => {
  expect(plain(parseObjectData(objectData(units, { end }), 'w3u'))).toEqual(units)
})

test.each([2, 3])('a research of version %i has a level with each modification', (version) => {
  const research = [['edge', 'e000', ['glvl', 2], ['gnam', 'Keen', 1], ['gnam', 'Keener', 2]]]
  const bytes = objectData(research, { format: 'w3q', version })
  expect(plain(parseObjectData(bytes, 'w3q'))).toEqual(research)
  expect(failure(() => parseObjectData(bytes, 'w3u')).message).toMatch(/not w3u data/)
})

test.each([2, 3])("mdx-m3-viewer reads the tests' version %i files the same way", (version) => {
  const { default: File } = createRequire(import.meta.url)(
    'mdx-m3-viewer-th/dist/cjs/parsers/w3x/w3u/file',
  )
  const file = new File()
  file.load(new Uint8Array(objectData(units, { version })))
  const [{ oldId, newId, modifications }] = file.customTable.objects
  expect([oldId, newId, modifications.map(({ id }) => id)]).toEqual([
    'pike',
    'p000',
    ['unam', 'utip', 'usca', 'uico'],
  ])
})

test('a file cut at any byte is refused', () => {
  const bytes = objectData(units, { version: 3 })
  for (let length = 0; length < bytes.length; length++) {
    const cut = () => parseObjectData(bytes.subarray(0, length), 'w3u', { file: 'a.w3u' })
    expect(failure(cut).message).toMatch(/^a\.w3u: .* at byte \d+; it is cut short/)
  }
})

test('a newer version is refused, and bytes after the end are a diagnostic', () => {
  const newer = objectData([], { version: 4 })
  expect(failure(() => parseObjectData(newer, 'w3u')).message).toMatch(/the version is 4/)
  const padded = Buffer.concat([objectData([]), Buffer.alloc(3)])
  expect(notes(parseObjectData(padded, 'w3u'))).toEqual(['0: 3 bytes follow the data; ignored'])
})

test('a string in an older code page needs the encoding option, and says so', () => {
  const bytes = objectData([['pike', 'p000', ['unam', '??']]])
  bytes.write('\xbd\xf0', bytes.indexOf('??'), 'latin1')
  expect(plain(parseObjectData(bytes, 'w3u', { encoding: 'gbk' }))[0][2]).toEqual(['unam', '金'])
  expect(notes(parseObjectData(bytes, 'w3u'))).toEqual([expect.stringMatching(/encoding option/)])
})
