import { describe, expect, test, vi } from 'vitest'
import { parseFdf } from '../src'
import { failure, fixture, notes } from './files'

const open = (name, options?) => parseFdf(fixture(`fdf/${name}.fdf`), options)

test('both kinds of comment are skipped, but not inside quotes', () => {
  const fdf = open('comments')
  expect([...fdf.strings.values()]).toEqual([
    { file: 'input', line: 3, key: 'PAY', value: 'Pay // now' },
  ])
  expect(fdf.get('pay')).toBe('Pay // now')
  expect(notes(fdf)).toEqual([])
})

test('spaces or commas stand between arguments', () => {
  const { properties } = open('arguments').frame('clock')
  expect(properties.map(({ name, args }) => [name, ...args])).toEqual([
    ['Width', 0.17],
    ['FontColor', 1, 0.5, 0.25],
    ['SetPoint', 'TOPLEFT', 'Bar', 'RIGHT', -0.01, 0],
    ['SetAllPoints'],
    ['DecorateFileNames'],
  ])
})

test("a frame has its template's settings under its own", () => {
  const fdf = open('inherits')
  expect(fdf.frames.map(({ name }) => name)).toEqual(['Base', 'Panel'])
  expect(fdf.frame('Clock')).toMatchObject({ type: 'TEXT', inherits: 'Base', withChildren: true })
  expect(fdf.property('Clock', 'width').args).toEqual([3])
  expect(fdf.property('Clock', 'Height')).toMatchObject({ line: 3, args: [2] })
})

test('templates that inherit each other end the search', () => {
  const fdf = parseFdf('Frame "T" "A" INHERITS "B" {}\nFrame "T" "B" INHERITS "A" {}')
  expect(fdf.property('A', 'Width')).toBeUndefined()
})

test('textures need no name', () => {
  expect(open('unnamed-texture').frame('Bar').children).toMatchObject([
    { type: 'Texture', name: undefined, properties: [{ name: 'File', args: ['Coin'] }] },
    { type: 'Texture', name: undefined, inherits: 'Icon' },
  ])
})

test('after text that follows a closing quote, the next entry is read', () => {
  const fdf = open('text-after-quote')
  expect([fdf.get('PAY'), fdf.get('TAX'), fdf.strings.size]).toEqual(['Say ', 'Tax', 2])
  expect(notes(fdf)).toEqual(['2: "yes" is out of place; the rest of the line is ignored'])
})

test.each([
  ['StringList {\nA "a",', '1: StringList has no closing }'],
  ['\n}', '2: a } closes nothing; ignored'],
  ['/* open', '1: a comment is never closed'],
  ['StringList {\nA "a\n}', '2: a quote is never closed'],
  ['StringList {\nA "a",\na "b",\n}', '3: a is repeated; ignored'],
  ['StringList {\nA,\n}', '2: "A" has no quoted text; ignored'],
  ['Width 1,', '1: "Width" is outside any block; ignored'],
])('%j gets a diagnostic', (text, note) => {
  expect(notes(parseFdf(text))).toEqual([note])
})

describe('IncludeFile', () => {
  test('reads each file once, and its entries name it', () => {
    const include = vi.fn(() => '\nStringList { TAX "Tax", }')
    const fdf = parseFdf(`IncludeFile "parts/more.fdf",\n${fixture('fdf/include.fdf')}`, {
      include,
    })
    expect(include.mock.calls).toEqual([['parts/more.fdf']])
    expect(fdf.strings.get('tax')).toMatchObject({ file: 'parts/more.fdf', line: 2 })
    expect(fdf.get('PAY')).toBe('Pay')
  })

  test('of a missing file is a diagnostic', () => {
    expect(notes(open('include'))).toEqual([expect.stringMatching(/^1: .*More.fdf" is not found/)])
  })

  test.each(['..\\a.fdf', 'UI/../../a.fdf', '/a.fdf', '\\\\a\\b.fdf', 'C:\\a.fdf'])(
    'cannot leave its folder by %s',
    (path) => {
      const include = vi.fn()
      const { message } = failure(() => parseFdf(`IncludeFile "${path}",`, { include }))
      expect(message).toMatch(/^input:1: IncludeFile .* leaves its folder$/)
      expect(include).not.toHaveBeenCalled()
    },
  )

  test('may not go on for ever', () => {
    const include = (path) => `IncludeFile "${path}x",`
    expect(failure(() => parseFdf(include('a'), { include })).message).toMatch(
      /is nested more than 32 deep/,
    )
  })
})
