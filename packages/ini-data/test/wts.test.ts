import { expect, test } from 'vitest'
import { parseWts } from '../src'
import { fixture, notes } from './files'

const open = (name) => parseWts(fixture(`wts/${name}.wts`))

test.each([
  ['ids', { 0: 'zero', 3: 'three', 900000: 'far' }, []],
  ['comments', { 1: 'Pike' }, []],
  ['bodies', { 1: '', 2: '', 3: ' ', 4: '  two\n\nlines ' }, []],
  ['braces', { 1: '// kept\n}\nstill in', 2: '{a}' }, []],
  ['brace-on-header', { 1: 'one', 2: 'two' }, []],
  ['cut-comment', { 1: 'Стража' }, []],
  ['unclosed', { 1: 'one', 2: 'two' }, ['1: STRING 1 has no closing }']],
  [
    'repeated',
    { 1: 'one' },
    ['5: STRING 1 is repeated; ignored', '9: text outside any STRING is ignored'],
  ],
])('%s', (name, strings, diagnostics) => {
  const wts = open(name)
  expect(Object.fromEntries(wts.ids.map((id) => [id, wts.get(id)]))).toEqual(strings)
  expect(notes(wts)).toEqual(diagnostics)
})

test("ids keep the file's order, and an absent one has no text", () => {
  expect(open('ids').ids).toEqual([3, 0, 900000])
  expect(open('ids').get(1)).toBeUndefined()
})

test('a body in an older code page needs the encoding option, and says so', () => {
  const bytes = Buffer.from('STRING 1\n{\n\xbd\xf0\n}', 'latin1')
  expect(parseWts(bytes, { encoding: 'gbk' }).get(1)).toBe('金')
  expect(notes(parseWts(bytes))).toEqual([expect.stringMatching(/^1: STRING 1 .*encoding option/)])
})

test('a Unicode line separator is text, and does not start a header', () => {
  const body = 'a\u2028STRING 2\n{\nb'
  expect(parseWts(`STRING 1\n{\n${body}\n}`).get(1)).toBe(body)
})
