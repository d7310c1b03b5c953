import { describe, expect, test } from 'vitest'
import { GameData } from '../src'
import { failure, game } from './files'
import { mapFiles } from './writers'

const files = { ...game, ...mapFiles }
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

function results(source) {
  const data = new GameData([source])
  return [
    data.economyRules(),
    data.productionRules(),
    data.catalog(),
    data.textStyles(),
    data.panelTheme(),
    data.string('UPKEEP_LOW'),
    data.errorText('Nofood', 'orc'),
    data.diagnostics,
  ]
}

function resave(change, paths = /\.(txt|slk|fdf|wts)$/) {
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [
      path,
      paths.test(path) ? change(`${bytes}`) : bytes,
    ]),
  )
}

describe('the result is the same', () => {
  test.each([
    ['with a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
    ['with a BOM left in a string', (text) => `\uFEFF${text}`],
    ['in UTF-16', utf16],
    ['in big-endian UTF-16', (text) => utf16(text).swap16()],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['with no last line break', (text) => text.trimEnd()],
    ['with blank lines round it', (text) => `\n \n${text}\n\n`],
    ['with blank lines in it', (text) => text.replaceAll('\n', '\r\r\n'), /\.(txt|slk|fdf)$/],
    ['with spaces round each line', (text) => text.replaceAll('\n', ' \n\t'), /\.(txt|slk|fdf)$/],
    ['with spaces round =', (text) => text.replaceAll('=', ' = '), /\.txt$/],
    ['with no-break spaces round =', (text) => text.replaceAll('=', '\xa0=\xa0'), /\.txt$/],
    ['with spaces after commas', (text) => text.replaceAll(',', ', '), /(Func|Misc\w*)\.txt$/],
    ['with quoted values', (text) => text.replace(/=(.+)/g, '="$1"'), /Misc\w*\.txt$/],
    [
      'with keys and sections in capitals',
      (text) => text.replace(/^[[\w]+/gm, (word) => word.toUpperCase()),
    ],
  ])('%s', (_, change, paths?) => {
    expect(results(resave(change, paths))).toEqual(results(files))
  })

  test('with paths in capitals and with backslashes', () => {
    const moved = Object.entries(files).map(([path, bytes]) => [
      path.toUpperCase().replaceAll('/', '\\'),
      bytes,
    ])
    expect(results(Object.fromEntries(moved))).toEqual(results(files))
  })
})

test('a byte order mark wins over the encoding option', () => {
  const source = {
    'war3map.wts': utf16('STRING 1\n{\nСтража\n}'),
    'war3mapSkin.txt': Buffer.from('[FrameDef]\nGOLD=\xbd\xf0', 'latin1'),
  }
  const data = new GameData([source], { encoding: 'gbk' })
  expect([data.resolve('TRIGSTR_1'), data.string('GOLD')]).toEqual(['Стража', '金'])
})

test('UTF-16 with no byte order mark is refused, unless the option names it', () => {
  const source = { 'war3mapMisc.txt': Buffer.from('[Misc]\nFoodCeiling=7', 'utf16le') }
  expect(failure(() => new GameData([source])).message).toMatch(/UTF-16 with no byte order mark/)
  expect(new GameData([source], { encoding: 'utf-16le' }).economyRules().foodCeiling).toBe(7)
})
