import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseIni } from '../src'
import { failure, fixture, notes } from './files'

const open = (name, options?) =>
  parseIni(fixture(`ini/${name}.txt`), { dialect: 'warcraft', ...options })
const values = (ini, name = 'Misc') =>
  Object.fromEntries(ini.keys(name).map((key) => [key, ini.get(name, key)]))

describe('quirks', () => {
  test.each([
    ['bom', { Pay: '4' }],
    ['comments', { Pay: '4', Name: 'Ash' }],
    ['quoted-url', { Site: 'https://example.com/a' }],
    ['semicolon-and-backslash', { Tip: 'one; two #3', Art: 'Icons\\new\\tower.blp\\', Sum: 'a=b' }],
    ['leading-space', { Suffix: ' (old)', Spaced: '(new)' }],
    ['empty-value', { Pay: '', Tip: '' }],
    ['qualified-key', { scale: '1', 'scale:hd': '2' }],
    ['repeated-section', { Pay: '4', Tax: '6' }],
    ['no-section', { Tax: '6' }],
  ])('%s', (name, expected) => {
    expect(values(open(name))).toEqual(expected)
    expect(notes(open(name))).toEqual([])
  })

  test.each([
    ['unclosed-quote', { Tip: 'never, closed', Pay: '4' }, '2: Tip has an unclosed quote'],
    ['bare-word', { Pay: '4' }, '2: "stray" is not key=value; ignored'],
    ['duplicate-key', { Pay: '4' }, '3: PAY is already set at line 2; ignored'],
  ])('%s, with a diagnostic', (name, expected, note) => {
    expect(values(open(name))).toEqual(expected)
    expect(notes(open(name))).toEqual([note])
  })

  test('commas inside quotes do not split a list', () => {
    const ini = open('quoted-list')
    expect(ini.list('Misc', 'Tips')).toEqual(['cut, then haul', 'rest'])
    expect(ini.list('Misc', 'Mixed')).toEqual(['plain', 'a,b', ''])
    expect(ini.list('Misc', 'One')).toEqual(['a,b'])
    expect(ini.get('Misc', 'Inner')).toBe('the "old" mill')
  })

  test('numbers may lack a zero, end in f or have a trailing comma', () => {
    const ini = open('numbers')
    expect(['Share', 'Width', 'Pay'].map((key) => ini.number('Misc', key))).toEqual([0.4, 0.17, 4])
    expect(ini.numbers('Misc', 'Steps')).toEqual([1, -2, 300])
  })

  test('an empty value has no number and no items', () => {
    const ini = open('empty-value')
    expect(ini.number('Misc', 'Pay')).toBeUndefined()
    expect([ini.list('Misc', 'Pay'), ini.numbers('Misc', 'Pay')]).toEqual([[], []])
    expect(ini.list('Misc', 'Absent')).toBeUndefined()
  })

  test('sections match exactly first, and keys in any case', () => {
    const ini = open('section-case')
    const names = ['Apik', 'APik', 'apik'].map((section) => ini.get(section, 'NAME'))
    expect(names).toEqual(['Small', 'Large', 'Small'])
    expect(parseIni('[a]\nИМЯ=1').get('a', 'имя')).toBe('1')
  })

  test('keys above any section are in the nameless one', () => {
    expect(open('no-section').sections).toEqual(['', 'Misc'])
    expect(open('no-section').get('', 'Pay')).toBe('4')
  })

  test('an older code page needs the encoding option, and says so', () => {
    expect(open('code-page', { encoding: 'windows-1251' }).get('Misc', 'Name')).toBe('Стража')
    expect(notes(open('code-page'))).toEqual([expect.stringMatching(/^2: .*encoding option/)])
  })
})

test.each(['2,5', '12 gold', '0x10', 'Infinity', '1e999', '4 #checked'])(
  '%s is not a number',
  (value) => {
    const ini = parseIni(`[Misc]\n\nPay=${value}`, { file: 'rules.ini' })
    expect(failure(() => ini.number('misc', 'pay'))).toMatchObject({
      file: 'rules.ini',
      line: 3,
      key: 'Pay',
      message: `rules.ini:3: Pay must be one number, such as 2.5, got "${value}"`,
    })
  },
)

test('an entry has its place', () => {
  expect(open('repeated-section').entry('misc', 'tax')).toEqual({
    file: 'input',
    line: 6,
    key: 'Tax',
    value: '6',
  })
})

test('a Buffer, part of a larger array and an ArrayBuffer are all bytes', () => {
  const padded = new TextEncoder().encode('xx[a]\nb=1yy')
  for (const input of [
    Buffer.from('[a]\nb=1'),
    padded.subarray(2, -2),
    padded.slice(2, -2).buffer,
  ]) {
    expect(parseIni(input).get('a', 'b')).toBe('1')
  }
  expect(() => parseIni(undefined)).toThrow(/must be a Uint8Array or an ArrayBuffer, got undefined/)
})

test('any keys are found again, and the first of each wins', () => {
  const key = fc.string({ unit: fc.constantFrom(...'aAbB_1Яя@`'), minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(fc.array(key, { maxLength: 300, size: 'max' }), (keys) => {
      const ini = parseIni(`[a]\n${keys.map((name, i) => `${name}=${i}`).join('\n')}`)
      const lower = keys.map((name) => name.toLowerCase())
      expect(keys.map((name) => ini.number('a', name))).toEqual(lower.map((k) => lower.indexOf(k)))
    }),
  )
})

test('keys whose hashes collide are kept apart', () => {
  // The hash ignores the bit that tells @ from `, as it tells A from a.
  const keys = Array.from({ length: 256 }, (_, i) =>
    i.toString(2).padStart(8, '0').replaceAll('0', '@').replaceAll('1', '`'),
  )
  const ini = parseIni(keys.map((key, i) => `${key}=${i}`).join('\n'))
  expect(keys.map((key) => ini.number('', key))).toEqual([...keys.keys()])
})

describe('ordinary INI', () => {
  test.each([
    ['; Range=9\n# Cost=1\n  // Pay=2\n;a=1\n#b=2', {}],
    ['a=4 # checked\nb=5\t; old\nc=6 // new\nd= ; none', { a: '4', b: '5', c: '6', d: '' }],
    ['a=#ff0000\nb = #f00\nc=Wave #3\nd=a;b', { a: '#ff0000', b: '#f00', c: 'Wave #3', d: 'a;b' }],
    ['a=https://example.com/#top // site', { a: 'https://example.com/#top' }],
    ['a="one ; two" ; note\nb="x", http://y # "z"', { a: 'one ; two', b: '"x", http://y' }],
    ['a= text', { a: 'text' }],
  ])('%j', (text, expected) => {
    const ini = parseIni(`[Misc];rules\n${text}`)
    expect([values(ini), notes(ini)]).toEqual([expected, []])
  })

  test('an unknown dialect is refused', () => {
    expect(() => parseIni('', { dialect: 'wc3' })).toThrow('one of "ordinary", "warcraft"')
  })
})
