import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import { GameData } from '../src'
import { openFolder } from '../src/node'
import { failure, fixtures, game } from './files'
import { scratchFolder } from './scratch'

vi.mock('node:fs', { spy: true })

const root = scratchFolder({
  'outside.fdf': 'StringList { A "a", }',
  'mod/UI/a.txt': 'a',
  'mod/ui/b.txt': 'b',
  'mod/UI/FrameDef/GlobalStrings.fdf': 'IncludeFile "..\\outside.fdf",',
  'live/war3mapMisc.txt': '',
})
const mod = openFolder(join(root, 'mod'))

test('a folder gives what its files give, and origins have their real paths', () => {
  const data = new GameData([openFolder(pathToFileURL(join(fixtures, 'game')))])
  expect(data.catalog()).toEqual(new GameData([game]).catalog())
  expect(data.unit('pike').origins('fused')[0].file).toBe(
    join(fixtures, 'game/Units/unitbalance.slk'),
  )
})

test('paths ignore case and slashes, even where two folders differ only in case', () => {
  expect(['ui\\A.TXT', 'UI/B.txt'].map((path) => `${mod.read(path)}`)).toEqual(['a', 'b'])
  expect(mod.list('Ui').sort()).toEqual(['FrameDef', 'a.txt', 'b.txt'])
})

test.each(['UI', 'UI/c.txt', 'UI/a.txt/b', '../outside.fdf', join(root, 'outside.fdf')])(
  'there is no file at path %#',
  (path) => expect(mod.read(path)).toBeUndefined(),
)

test('an include cannot leave the folder', () => {
  expect(failure(() => new GameData([mod])).message).toMatch(
    /GlobalStrings.fdf:1: .* leaves its folder/,
  )
})

test('a new GameData sees an edited file', () => {
  const folder = openFolder(join(root, 'live'))
  expect(new GameData([folder]).economyRules().foodCeiling).toBe(100)
  writeFileSync(join(root, 'live/war3mapMisc.txt'), '[Misc]\nFoodCeiling=7')
  expect(new GameData([folder]).economyRules().foodCeiling).toBe(7)
})

test('a file that is added or removed between two reads is noticed', () => {
  const folder = openFolder(join(root, 'live'))
  expect(folder.read('new.txt')).toBeUndefined()
  writeFileSync(join(root, 'live/New.txt'), 'a')
  expect(`${folder.read('new.txt')}`).toBe('a')
  rmSync(join(root, 'live/New.txt'))
  expect(folder.read('new.txt')).toBeUndefined()
})

function modOf(prefix, length) {
  const file = (_, i) => [`units/${prefix}${i}UnitFunc.txt`, `[pike]\n${prefix}${i}=${i}`]
  return openFolder(scratchFolder(Object.fromEntries(Array.from({ length }, file))))
}
const mods = [10, 100].map((length) => [modOf('a', length), modOf('b', length)])

test('folders with ten times the files are listed no more often', () => {
  const [few, many] = mods.map((sources) => {
    vi.mocked(readdirSync).mockClear()
    const pike = new GameData([game, ...sources]).unit('pike')
    expect([pike.number('a9'), pike.number('b9')]).toEqual([9, 9])
    return vi.mocked(readdirSync).mock.calls.length
  })
  expect(few).toBeGreaterThan(0)
  expect(many).toBe(few)
})

test.each(['absent', 'outside.fdf'])('%s is not a folder', (name) => {
  expect(failure(() => openFolder(join(root, name))).message).toMatch(/: not a folder$/)
})
