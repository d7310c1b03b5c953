import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { GameData } from '../src'
import { openFolder } from '../src/node'
import { failure, fixtures, game } from './files'
import { scratchFolder } from './scratch'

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

test.each(['absent', 'outside.fdf'])('%s is not a folder', (name) => {
  expect(failure(() => openFolder(join(root, name))).message).toMatch(/: not a folder$/)
})
