import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, expect, test } from 'vitest'
import { buildCommand, scratchFolder } from './scratch'
import { archive, mapFiles, objectData, slk } from './writers'

const folder = scratchFolder()

const limit = 2 ** 23
const strings = 'UI/FrameDef/GlobalStrings.fdf'
const table = 'Units/UnitBalance.slk'
const mapWith = (files) => archive({ 'war3map.w3i': '?', ...files }, { packing: 'stored' })
/** As long as a member may be. */
const filled = (start, unit) =>
  Buffer.concat([Buffer.from(start), Buffer.alloc(limit, unit)], limit)

/** Object data whose number at `offset` is changed, followed by zeros. */
function patched(offset, number) {
  const bytes = filled(objectData([['pike', 'p000']]), 0)
  bytes.writeInt32LE(number, offset)
  return mapWith({ 'war3map.w3u': bytes })
}

const overBudget = 'more than the limit of 48000000 steps'
const ids = (count, first = 0) =>
  Array.from({ length: count }, (_, i) => (50_000 + first + i).toString(36))
/** One game unit with this section, and 10,000 copies of it in the map. */
const copiesOf = (section, files = {}) =>
  mapWith({
    [table]: slk(['id', 'goldcost'], ...['pike', ...ids(1000)].map((id) => [id, 1])),
    'Units/HumanUnitFunc.txt': `[pike]\n${section}`,
    'war3map.w3u': objectData(ids(10_000, 1000).map((id) => ['pike', id])),
    ...files,
  })
const packed = (paths, content, files = {}) =>
  archive({
    'war3map.wts': '',
    ...files,
    ...Object.fromEntries(paths.map((path) => [path, content])),
  })
const includes = ids(50).map((id) => `${id}.fdf`)
const profiles = ['Campaign', 'Human', 'Neutral', 'Orc'].flatMap((race) => [
  `Units/${race}UnitFunc.txt`,
  `Units/${race}UnitStrings.txt`,
])

const cases = [
  ['many copies of many upgrades', () => copiesOf(`Upgrade=${ids(1000)}`), overBudget],
  ['many copies of many requirements', () => copiesOf(`Requires=${ids(1000)}`), overBudget],
  [
    'many copies of a long name',
    () => copiesOf('Name=TRIGSTR_1', { 'war3map.wts': `STRING 1\n{\n${'a'.repeat(1e6)}\n}` }),
    overBudget,
  ],
  [
    'many large includes',
    () =>
      packed(includes, 'Frame "A" "B" { Width 1, }\n'.repeat(10_000), {
        [strings]: includes.map((path) => `IncludeFile "${path}",`).join('\n'),
      }),
    overBudget,
  ],
  [
    'many files of commas',
    () => packed(profiles.slice(0, 2), filled('[a]\nb=""', ',')),
    overBudget,
  ],
  ['many files of blank lines', () => packed(profiles, filled('', '\n')), overBudget],
  ['a file that is not a map', () => Buffer.alloc(limit, 'PK'), 'not a Warcraft III map'],
  ['a truncated archive', () => archive(mapFiles).subarray(0, 900), 'the archive is truncated'],
  [
    'a vast hash table',
    () => archive(mapFiles).fill(0x7f, 536, 540),
    'entries, and the limit is 524288',
  ],
  [
    'truncated object data',
    () => mapWith({ 'war3map.w3u': mapFiles['war3map.w3u'].subarray(0, 50) }),
    'cut short',
  ],
  ['a count of two billion', () => patched(8, 2e9), 'a count is 2000000000'],
  [
    'a member of two gigabytes',
    () => archive(mapFiles, { statedSize: 2e9 }),
    `past the limit of ${limit}`,
  ],
  [
    'a member that understates its size',
    () =>
      archive({ 'war3map.wts': Buffer.alloc(4 * limit) }, { oneSector: true, statedSize: 1000 }),
    'unpacks to more than its stated 1000 bytes',
  ],
  [
    'an include cycle',
    () => mapWith({ [strings]: 'IncludeFile "a.fdf",', 'a.fdf': `IncludeFile "${strings}",` }),
    `${strings}:1: IncludeFile "a.fdf" makes a cycle`,
  ],
  [
    'a cell at row two billion',
    () => mapWith({ [table]: 'ID;P\nC;X1;Y2000000000;K1\nE' }),
    'UnitBalance.slk:2: a row number must be from 1 to 1048576, got "2000000000"',
  ],
  ['endless nesting', () => mapWith({ [strings]: filled('', '{') }), 'nested more than 64 deep'],
  [
    'endless statements',
    () => mapWith({ [strings]: filled('', 'a,') }),
    'more than 100000 statements',
  ],
  [
    'endless values',
    () => mapWith({ 'war3mapMisc.txt': filled('', 'a=\n') }),
    'more than 500000 values',
  ],
  [
    'endless sections',
    () =>
      mapWith({
        'war3mapMisc.txt': Array.from({ length: 100_001 }, (_, i) => `[${i}]\n`).join(''),
      }),
    'more than 100000 sections',
  ],
  ['endless rows', () => mapWith({ [table]: filled('ID\n', 'C;K1\n') }), 'more than 100000 rows'],
  [
    'an endless cell',
    () => mapWith({ [table]: filled('ID\nC;K"', ';') }),
    'more than 100000 characters',
  ],
  ['endless objects', () => patched(8, 600_000), 'more than 50000 objects'],
  ['endless modifications', () => patched(20, 520_000), 'more than 500000 modifications'],
] as const

/** One process runs the command on every case, and prints each one's exit code and output. */
let outcomes: unknown[]
beforeAll(async () => {
  const paths = cases.map(([, make], i) => {
    writeFileSync(join(folder, `${i}.w3x`), make())
    return join(folder, `${i}.w3x`)
  })
  const program = `
    import { run } from ${JSON.stringify(pathToFileURL(await buildCommand(folder, 'run')))}
    console.log(JSON.stringify(${JSON.stringify(paths)}.map((path) => {
      const lines = []
      const print = (line) => lines.push(line)
      return [run(['catalog', path], { out: print, error: print }), ...lines]
    })))`
  const args = ['--max-old-space-size=256', '--input-type=module', '--eval', program]
  outcomes = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 50_000 }))
}, 60_000)

for (const [i, [name, , message]] of cases.entries()) {
  test(`under a 256 MB heap, ${name} is a clear error`, () => {
    expect(outcomes[i]).toEqual([1, expect.stringContaining(message)])
  })
}
