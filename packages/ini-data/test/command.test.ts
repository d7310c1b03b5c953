import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import ts from 'typescript'
import { beforeAll, describe, expect, test } from 'vitest'
import { version } from '../package.json'
import { GameData } from '../src'
import { run } from '../src/cli/run'
import { fixtures, game } from './files'
import { buildCommand, scratchFolder } from './scratch'
import { archive, mapFiles, mapInfo } from './writers'

const folder = scratchFolder({
  ...mapFiles,
  'arena.w3x': archive(mapFiles),
  'bad/war3mapMisc.txt': '[Misc]\nUpkeepGoldTax=30',
  'other/notes.md': '',
  'units.csv':
    'id,name,gold,time,trains\nmill,"`); \\ */ </script>\u2028""",120,1:30,7\n7,,5\n__proto__,,1',
  'mod.ini': Buffer.from('[7]\nname=Säge', 'latin1'),
  'custom/war3map.w3i': mapInfo(),
  'odd.ini': '[__proto__]\n__proto__=1',
})
const [stock, arena] = [join(fixtures, 'game'), join(folder, 'arena.w3x')]

function command(...args) {
  const result = { out: '', errors: [] }
  const code = run(args, {
    out: (printed) => {
      result.out += printed
    },
    error: (line) => result.errors.push(line),
  })
  return { code, ...result }
}
const json = (...args) => JSON.parse(command(...args).out)

describe('prints', () => {
  const data = new GameData([game, mapFiles])

  test('rules', () => {
    expect(json('rules', stock, arena)).toEqual({
      economy: data.economyRules(),
      production: data.productionRules(),
      textStyles: data.textStyles(),
    })
    expect(json('rules', join(folder, 'war3mapMisc.txt')).economy.foodCeiling).toBe(200)
  })

  test('a catalog, from an archive or an unpacked map', () => {
    expect(json('catalog', stock, arena)).toEqual(data.catalog())
    expect(json('catalog', stock, folder)).toEqual(data.catalog())
  })

  test.each([
    ['Misc.FoodCeiling', ['200', '120']],
    ['p000.goldcost', ['150', '90']],
    ['edge.maxlevel', ['3', '2']],
    ['Strings.COLON_GOLD', ['Coin:']],
  ])('the origins of %s', (name, values) => {
    expect(json('origin', name, stock, arena).map(({ value }) => value)).toEqual(values)
  })

  test.each([
    [join(fixtures, 'ini/bom.txt'), { Misc: { Pay: '4' } }],
    [join(fixtures, 'slk/noise.slk'), { pike: { id: 'pike', a: 6 } }],
    [join(fixtures, 'wts/comments.wts'), { 1: 'Pike' }],
    [join(fixtures, 'fdf/comments.fdf'), { strings: { PAY: 'Pay // now' }, frames: [] }],
    [
      join(fixtures, 'fdf/inherits.fdf'),
      { frames: [{ name: 'Base' }, { children: [{ properties: [['Width', 3]] }] }] },
    ],
    [join(folder, 'war3map.w3u'), { version: 2, objects: [{ id: 'p000', base: 'pike' }] }],
    [join(folder, 'war3map.w3q'), { objects: [{ modifications: [{ value: 3 }, { level: 3 }] }] }],
  ])('a dump: %#', (path, content) => {
    expect(json('dump', path)).toMatchObject(content)
  })

  test('a dump in an older code page, or with odd names', () => {
    const path = join(fixtures, 'ini/code-page.txt')
    expect(json('dump', '--encoding', 'windows-1251', path)).toEqual({ Misc: { Name: 'Стража' } })
    expect(JSON.stringify(json('dump', join(folder, 'odd.ini')))).toBe(
      '{"__proto__":{"__proto__":"1"}}',
    )
  })

  describe('from sheets', () => {
    const mod = join(folder, 'mod.ini')
    const args = [
      'catalog',
      join(folder, 'units.csv'),
      mod,
      '--resources',
      'gold, wood',
      '--encoding',
      `${mod}=latin1`,
    ]

    test('a catalog', () => {
      expect(json(...args).units).toMatchObject({
        mill: { cost: { gold: 120 }, time: 90_000, trains: ['7'] },
        7: { name: 'Säge' },
      })
    })

    test('a module with the same data, whatever the cells hold', () => {
      const { out } = command(...args, '--ts')
      const exports = {}
      new Function(
        'exports',
        ts.transpile(out, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 }),
      )(exports)
      expect(JSON.stringify(exports.catalog)).toBe(JSON.stringify(json(...args)))
      expect(out).not.toMatch(/<\/script|\u2028/)
    })
  })

  test('which data set a custom map uses', () => {
    expect(command('rules', join(folder, 'custom/war3map.w3i')).errors).toEqual([
      'ini-data: the map uses the custom data set',
    ])
  })

  test('help and its version', () => {
    expect(command('--help')).toEqual({
      code: 0,
      out: expect.stringContaining('Usage:'),
      errors: [],
    })
    expect(command('--version')).toEqual({ code: 0, out: version, errors: [] })
  })
})

test.each([
  [2, [], 'give a command'],
  [2, ['rule'], 'there is no command "rule"'],
  [2, ['rules'], 'rules needs a folder or map'],
  [2, ['rules', '--fast', stock], "Unknown option '--fast'"],
  [2, ['rules', '--format', 'ini', stock], '--format is for dump'],
  [2, ['rules', '--encoding', 'runes', stock], '"runes" is not known'],
  [2, ['catalog', 'units.csv'], 'such as --resources gold,wood'],
  [2, ['rules', '--ts', stock], '--ts is for catalog'],
  [2, ['rules', '--encoding', 'other=gbk', stock], 'not among the files'],
  [1, ['catalog', 'absent.csv', '--resources', 'gold'], 'absent.csv: there is no such file'],
  [2, ['dump'], 'dump takes one file'],
  [2, ['dump', arena], 'a --format: one of ini, txt, slk, wts, fdf, w3i, w3u, w3q'],
  [1, ['dump', join(folder, 'absent.txt')], 'no such file'],
  [1, ['rules', join(folder, 'absent')], 'there is no such file or folder'],
  [1, ['rules', join(folder, 'other')], 'not a game folder or a map'],
  [1, ['rules', join(folder, 'bad')], 'war3mapMisc.txt:2: UpkeepGoldTax must be'],
  [1, ['origin', 'pike.wings', stock], 'no file sets pike.wings'],
])('exits with %i and prints no JSON: %#', (code, args, message) => {
  expect(command(...args)).toEqual({ code, out: '', errors: [expect.stringContaining(message)] })
})

describe('in a pipeline', () => {
  let script: string
  beforeAll(async () => {
    script = await buildCommand(folder)
  })
  function dump(input) {
    const child = spawn(process.execPath, [script, 'dump', '--format', 'ini', '-'])
    child.stdin.end(input)
    return { child, closed: once(child, 'close'), errors: text(child.stderr) }
  }
  const large = Array.from({ length: 30_000 }, (_, i) => `key${i}=${i}`).join('\n')

  test('all the JSON goes to standard output, and problems go to standard error', async () => {
    const { child, closed, errors } = dump(`a\x1b[2J=1\na\x1b[2J=2\n[big]\n${large}`)
    expect(JSON.parse(await text(child.stdout)).big.key29999).toBe('29999')
    expect(await errors).toBe('stdin:2: a?[2J is already set at line 1; ignored\n')
    expect(await closed).toEqual([0, null])
  })

  test('a reader may stop early', async () => {
    const { child, closed, errors } = dump(large)
    child.stdout.once('data', () => child.stdout.destroy())
    expect([await errors, await closed]).toEqual(['', [0, null]])
  })
})
