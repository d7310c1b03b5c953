import { describe, expect, test } from 'vitest'
import { GameData, parseFdf, parseIni, parseObjectData, parseSlk, parseWts } from '../src'
import { openMap } from '../src/map'
import { failure, game } from './files'
import { archive, mapFiles } from './writers'

const none = () => undefined

describe('options', () => {
  const takers = {
    parseIni: (options) => parseIni('', options),
    parseSlk: (options) => parseSlk('', options),
    parseWts: (options) => parseWts('', options),
    parseFdf: (options) => parseFdf('', options),
    parseObjectData: (options) => parseObjectData(mapFiles['war3map.w3u'], 'w3u', options),
    GameData: (options) => new GameData([], options),
  }

  test.each(Object.entries(takers))(
    '%s refuses a mistake, but not a key of your own',
    (_, take) => {
      expect(() => take({ Encoding: 'gbk' })).toThrow('Did you mean "encoding"?')
      expect(() => take('gbk')).toThrow('options must be an object, got "gbk"')
      expect(() => take({ encoding: 1251 })).toThrow('encoding must be a string, got 1251')
      expect(() => take({ author: 'me', encodings: ['gbk'] })).not.toThrow()
    },
  )

  test.each([
    ['include', () => parseFdf('', { includes: none })],
    ['maxMemberSize', () => openMap(archive(mapFiles), { max_member_size: 10 })],
    ['read', () => new GameData([{ Read: none }])],
    ['list', () => new GameData([{ read: none, lists: () => [] }])],
  ])('a misspelt %s is an error', (key, action) => {
    expect(action).toThrow(`Did you mean "${key}"?`)
  })
})

describe('readers', () => {
  const cause = new Error('no disk')
  const broken = () => {
    throw cause
  }

  test.each([
    ['sources[1].read("war3map.w3i") threw: no disk', { read: broken }],
    ['sources[1].list("Units") threw: no disk', { read: none, list: broken }],
    ['sources[1].locate("war3map.w3i") threw: no disk', { read: () => '', locate: broken }],
  ])('%s', (message, reader) => {
    expect(() => new GameData([game, reader])).toThrow(expect.objectContaining({ message, cause }))
  })

  test.each([
    ['sources[0].read must not be async', { read: async () => '' }],
    ['sources[0].list must not be async', { read: none, list: async () => [] }],
    ['list must be an array of file names', { read: none, list: () => [{ name: 'a' }] }],
    ['locate must be a string, got 1', { read: () => '', locate: () => 1 }],
    ['read("war3map.w3i") must be a string, bytes or undefined, got false', { read: () => false }],
  ])('%s', (message, reader) => {
    expect(() => new GameData([reader])).toThrow(message)
  })

  test('null means that there is no such file', () => {
    const data = new GameData([game, { read: () => null }])
    expect(data.catalog()).toEqual(new GameData([game]).catalog())
    expect(parseFdf('IncludeFile "a",', { include: () => null }).diagnostics).toHaveLength(1)
  })

  test('an error from include names the call', () => {
    const parse = () => parseFdf('IncludeFile "a",', { include: broken })
    expect(parse).toThrow('include("a") threw: no disk')
  })

  test('a DataError from a reader stays a DataError', () => {
    const map = openMap(archive(mapFiles), { maxMemberSize: 1 })
    expect(failure(() => new GameData([map])).file).toBe('war3map.wts')
  })

  test('a call that failed in a reader works when it is tried again', () => {
    let read = none
    const data = new GameData([{ read: () => read() }, game, { read: () => read() }])
    read = broken
    expect(() => data.panelTheme()).toThrow('sources[2].read')
    expect(() => data.misc().origins('FoodCeiling')).toThrow('sources[0].read')
    read = none
    expect(data.panelTheme()).toEqual(new GameData([game]).panelTheme())
    expect(data.misc().origins('FoodCeiling')).toHaveLength(1)
  })
})

describe('results', () => {
  /** Tries to empty every list and to overwrite every field. */
  function damage(value) {
    if (typeof value !== 'object' || value === null) return
    for (const key of Object.keys(value)) {
      damage(value[key])
      Reflect.set(value, key, 'damaged')
    }
    if (Array.isArray(value)) Reflect.set(value, 'length', 0)
  }

  const data = new GameData([game, { 'war3mapMisc.txt': 'stray' }])
  const ini = parseIni('[a]\nb="c","d"\nstray')
  const slk = parseSlk('ID\nC;X1;Y1;K"id"\nC;X1;Y2;K"a"')
  const wts = parseWts('stray\nSTRING 1\n{\na\n}')
  const fdf = parseFdf('Frame "TEXT" "a" { Size 1 2, Texture { } } }')
  const reads = {
    rules: () => [data.economyRules(), data.productionRules(), data.catalog()],
    styles: () => [data.textStyles(), data.panelTheme()],
    fields: () => [data.unit('camp').list('Trains'), data.unit('pike').origins('goldcost')],
    diagnostics: () => data.diagnostics,
    INI: () => [ini.sections, ini.keys('a'), ini.entry('a', 'b'), ini.diagnostics],
    SLK: () => [slk.ids, slk.columns, slk.entry('a', 'id'), slk.diagnostics],
    WTS: () => [wts.ids, wts.diagnostics],
    FDF: () => [fdf.frames, fdf.frame('a'), fdf.property('a', 'Size'), fdf.diagnostics],
  }

  test.each(Object.entries(reads))(
    'one reader of %s cannot change them for the next',
    (_, read) => {
      const before = structuredClone(read())
      damage(read())
      expect(read()).toEqual(before)
    },
  )
})
