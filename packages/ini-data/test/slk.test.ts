import { withoutNegativeZero } from '@rtskit/common/checks'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseSlk } from '../src'
import { failure, fixture, notes } from './files'
import { slk } from './writers'

const open = (name) => parseSlk(fixture(`slk/${name}.slk`))
const rows = (table) => table.ids.map((id) => Object.fromEntries(table.row(id)))
const spreadsheet = [
  { id: 'pike', name: 'Café; "old" one', cost: 0.25 },
  { id: '0012', name: 'two\nlines' },
]

test.each([
  [
    'carry-over',
    [
      { id: 'pike', a: 1 },
      { id: 'bowm', a: 2 },
    ],
  ],
  ['format-cursor', [{ id: 'pike', b: 7 }]],
  ['noise', [{ id: 'pike', a: 6 }]],
  ['empty-marks', [{ id: 'pike' }, { id: 'bowm' }, { id: 'mage', b: 0 }]],
  ['false-size', [{ id: 'pike', b: true }]],
  [
    'optimised',
    [
      { id: 'pike', b: 0.25 },
      { id: 'bowm', b: 'near;far' },
    ],
  ],
  [
    'shared-row-number',
    [
      { id: 'pike', a: 1 },
      { id: 'bowm', b: 2 },
    ],
  ],
  [
    'by-column',
    [
      { id: 'pike', a: 1 },
      { id: 'bowm', a: 3 },
    ],
  ],
  ['original', spreadsheet],
  ['saved-by-libreoffice', spreadsheet],
])('%s', (name, expected) => {
  const table = open(name)
  expect(rows(table)).toEqual(expected)
  for (const row of expected) {
    for (const column of table.columns) expect(table.get(row.id, column)).toBe(row[column])
  }
  expect(notes(table)).toEqual([])
})

test('a column ignores case, and an id does not', () => {
  const table = open('carry-over')
  expect(table.columns).toEqual(['id', 'a', 'b'])
  expect(table.entry('bowm', 'A')).toEqual({ file: 'input', line: 7, key: 'a', value: '2' })
  expect([table.get('PIKE', 'a'), table.get('pike', 'c'), table.row('x')]).toEqual(
    Array(3).fill(undefined),
  )
})

test('repeated rows and columns, and rows with no id, are skipped with a diagnostic', () => {
  const table = parseSlk(slk(['id', 'a', 'A'], ['pike', 1, 2], ['pike', 3], ['-', 4]))
  expect(rows(table)).toEqual([{ id: 'pike', a: 1 }])
  expect(notes(table)).toEqual([
    '4: column "A" is repeated; ignored',
    '8: row "pike" is repeated; ignored',
    '11: a row has no id; ignored',
  ])
})

test.each(['', 'ID;P\nC;X1;Y1;K"id"', 'ID;P\nC;X1;Y1;K"i', 'ID;P\nC;'])(
  '%j is cut short',
  (text) => {
    expect(notes(parseSlk(text)).at(-1)).toMatch(/the file may be cut short/)
  },
)

test.each([
  ['id,cost\npike,90', 'input:1: not an SLK file: it does not start with ID'],
  ['ID;P\nC;X0;K1', 'input:2: a column number must be from 1 to 16384, got "0"'],
  ['ID;P\r\n\r\nC;Y1.5;K1', 'input:3: a row number must be from 1 to 1048576, got "1.5"'],
])('%j is refused', (text, message) => {
  expect(failure(() => parseSlk(text)).message).toBe(message)
})

test('every number and text comes back exactly', () => {
  const cell = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(withoutNegativeZero),
    fc.tuple(fc.nat(), fc.nat(9)).map(([digits, places]) => Number(`${digits}e-${places}`)),
    fc.string({ unit: fc.constantFrom(...'aKé金😀 ,') }).map((text) => `x${text}`),
  )
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 700, size: 'max' }), (cells) => {
      const table = parseSlk(slk(['id', 'a'], ...cells.map((value, i) => [`r${i}`, value])))
      expect(table.ids.map((id) => table.get(id, 'a'))).toEqual(cells)
    }),
    { numRuns: 20 },
  )
})
