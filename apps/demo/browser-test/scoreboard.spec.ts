import { readFileSync } from 'node:fs'
import { content } from '../src/node/game-files'
import { loadMatch, saveMatch } from '../src/sim/files/save'
import { playUntil } from '../src/sim/match'
import { expect, test } from './fixtures'

const save = readFileSync(new URL('../test/fixtures/save-format-1.json', import.meta.url), 'utf8')

test('the scoreboard shows while V is held, and on the end screen', async ({ page, player }) => {
  await player.begin(1)
  await player.drop({ 'format-1.json': save })
  await expect(page.getByText('Waves faced 4 / 8')).toBeAttached()
  const table = page.getByRole('table', { name: 'Scores' })
  await expect(table).toBeHidden()

  await page.keyboard.down('v')
  await expect(table.locator('tbody tr > *')).toHaveText([
    ...['1', 'Alder', '30', '5', '5,360', '1,017'],
    ...['2', 'Briar', '22', '5', '5,990', '1,251'],
  ])
  await page.keyboard.up('v')
  await expect(table).toBeHidden()

  const world = loadMatch(content, save)
  playUntil(world, Number.POSITIVE_INFINITY)
  await player.drop({ 'ended.json': saveMatch(world) })
  const kills = world.progress.defenders.map((record) => record.kills).sort((a, b) => b - a)
  const shown = page.getByRole('dialog').getByRole('table', { name: 'Scores' })
  await expect(shown.locator('tbody td:nth-child(3)')).toHaveText(kills.map(String))
})
