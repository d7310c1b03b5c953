import { MpqArchive } from './peers'

// Files in the shape of the game's, each made from `count` units.

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

const file = (lines: string[]): Buffer => Buffer.from(`${lines.join('\r\n')}\r\n`)

/** Spreads small numbers without a generator. */
const mix = (number: number): number => Math.imul(number + 1, 0x9e3779b1) >>> 8

export const unitId = (index: number, first = 'u'): string =>
  String.fromCharCode(first.charCodeAt(0) + Math.floor(index / 36 ** 3)) +
  (index % 36 ** 3).toString(36).padStart(3, '0')

const words = [
  'стража',
  'крепость',
  'золото',
  'наносит',
  'урона',
  '|cffffcc00120|r',
  'в',
  'секунду.',
]
const latin = ['guard', 'keep', 'gold', 'deals', 'damage', '|cffffcc00120|r', 'a', 'second.']

function prose(seed: number, vocabulary: string[]): string {
  return times(
    1 + (mix(seed) % 30),
    (i) => vocabulary[mix(seed * 31 + i) % vocabulary.length],
  ).join(' ')
}

export function iniFile(count: number): Buffer {
  return file(
    times(count, (i) => [
      `[${unitId(i)}]`,
      `Name=Unit ${i}`,
      `Ubertip="${prose(i, latin)}"`,
      `Art=Textures\\CommandButtons\\Button${mix(i)}.blp`,
      `Trains=${times(i % 4, (n) => unitId(mix(i + n) % count))}`,
      `Requires=${i % 3 ? '' : unitId(mix(i) % count)}`,
      ...times(
        14,
        (n) => `Setting${n}=${(mix(i * n) % 5000) / 8}${n === 3 ? ' // in seconds' : ''}`,
      ),
      '',
    ]).flat(),
  )
}

export function slkFile(count: number): Buffer {
  const known = [
    'goldcost',
    'lumbercost',
    'bldtm',
    'fused',
    'bountyplus',
    'bountydice',
    'bountysides',
  ]
  const columns = ['unitBalanceID', ...known, ...times(52, (i) => `extra${i}`)]
  function cell(row: number, column: number): string | number {
    const number = mix(row * 64 + column)
    if (column === 0) return `"${unitId(row)}"`
    if (column <= known.length) return 1 + (number % 400)
    return [number % 2000, (number % 500) / 100, '"-"', `"${latin[number % 8]}"`, 0][
      column % 5
    ] as string
  }
  const record = (value: string | number, column: number, y: number): string =>
    `C;X${column + 1}${column ? '' : `;Y${y}`};K${value}`
  return file([
    'ID;PWXL;N;E',
    ...columns.map((name, x) => record(`"${name}"`, x, 1)),
    ...times(count, (row) => columns.map((_, x) => record(cell(row, x), x, row + 2))).flat(),
    'E',
  ])
}

/** A designer's sheet of units, whose resources are gold and wood. */
export function csvFile(count: number, delimiter: ',' | ';'): Buffer {
  const header = 'id,name,gold,wood,time,food used,trains,requires,yields wood,hero,hp,speed'
  const decimal = (number: number): string =>
    delimiter === ';' ? `${number}`.replace('.', ',') : `${number}`
  const row = (i: number): unknown[] => [
    unitId(i),
    `Unit ${i}`,
    mix(i) % 900,
    i % 3 ? mix(i + 1) % 300 : '',
    [decimal((mix(i) % 400) / 4), `${i % 5}:${10 + (i % 50)}`, `${1 + (i % 3)}m 30s`][i % 3],
    i % 6,
    i % 4 ? '' : `"${times(3, (n) => unitId(mix(i + n) % count)).join(', ')}"`,
    i % 3 ? '' : unitId(mix(i) % count),
    i % 10 ? '' : 30,
    i % 20 ? '' : 'yes',
    mix(i) % 2000,
    decimal((mix(i) % 50) / 10),
  ]
  return file([header.split(','), ...times(count, row)].map((cells) => cells.join(delimiter)))
}

export function wtsFile(count: number): Buffer {
  return file(
    times(
      count,
      (i) => `STRING ${i}\r\n// Units: ${unitId(i)}, Name\r\n{\r\n${prose(i, words)}\r\n}\r\n`,
    ),
  )
}

export function fdfFile(count: number): Buffer {
  return file([
    'StringList {',
    ...times(count, (i) => `    KEY_${i}        "${prose(i, latin)}",`),
    '}',
  ])
}

/** Custom units that are based on the first 800 of `slkFile`. */
export function w3uFile(count: number): Buffer {
  const int = (value: number): string =>
    String.fromCharCode(value & 255, (value >> 8) & 255, (value >> 16) & 255, value >>> 24)
  const change = (code: string, value: number | string): string =>
    code + (typeof value === 'number' ? int(0) + int(value) : `${int(3)}${value}\0`) + int(0)
  const object = (i: number): string =>
    [
      unitId(i % 800) + unitId(i, 'c') + int(20),
      change('unam', `TRIGSTR_${i}`),
      change('ugol', mix(i) % 900),
      ...times(18, (n) => change(`ux${n + 10}`, n % 4 ? n : `Models\\Unit${mix(i + n)}.mdl`)),
    ].join('')
  return Buffer.from(int(2) + int(0) + int(count) + times(count, object).join(''), 'latin1')
}

export function gameFiles(count: number): Record<string, Buffer> {
  return {
    'Units/UnitBalance.slk': slkFile(count),
    'Units/HumanUnitFunc.txt': iniFile(count),
    'UI/FrameDef/GlobalStrings.fdf': fdfFile(1000),
    'Units/MiscGame.txt': file(['[Misc]', 'FoodCeiling=120', 'UpkeepUsage=40,70']),
    'Units/CommandStrings.txt': file(['[Errors]', 'Nofood=Farm,Burrow,Tower,Well']),
  }
}

export function mapFiles(count: number): Record<string, Buffer> {
  return { 'war3map.w3u': w3uFile(count), 'war3map.wts': wtsFile(count * 4) }
}

export function archiveOf(files: Record<string, Buffer>): Uint8Array {
  const archive = new MpqArchive()
  archive.resizeHashtable(16)
  for (const [name, content] of Object.entries(files)) archive.set(name, new Uint8Array(content))
  return archive.save()
}
