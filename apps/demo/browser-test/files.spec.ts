import { readFile } from 'node:fs/promises'
import { archive } from '../../../packages/ini-data/test/writers'
import { expect, test } from './fixtures'

test('a save comes back from the browser or a file, and a damaged one is refused', async ({
  page,
  player,
}) => {
  const dawn = page.getByRole('timer', { name: 'Dawn' })
  await player.begin()
  await player.play(20)
  const saved = { time: await dawn.textContent(), entities: new Map(player.mirror.entities) }
  await player.button('Menu').click()
  await player.button('Load').click()
  await expect(page.getByText('There is no save in this browser yet.')).toBeVisible()
  await player.button('Save').click()
  await expect(page.getByText('Saved in this browser.')).toBeVisible()
  const download = page.waitForEvent('download')
  await player.button('Save to a file').click()
  const file = await readFile(await (await download).path(), 'utf8')

  const expectRestored = async () => {
    await expect(dawn).toHaveText(saved.time)
    await player.catchUp()
    expect(player.mirror.entities).toEqual(saved.entities)
  }
  await page.reload()
  await player.begin()
  await player.play(1)
  await player.press('m')
  await player.button('Load').click()
  await player.button('Load it').click()
  await expectRestored()

  await player.play(10)
  const { tick } = player.mirror
  await player.drop({ 'damaged.json': file.replace('"tick":', '"tock":') })
  await expect(page.locator('.report.failed')).toContainText(/save/i)
  await player.play(5)
  expect(player.mirror.tick).toBe(tick + 50)

  await player.press('m')
  const chooser = page.waitForEvent('filechooser')
  await player.button('Load a file').click()
  await (await chooser).setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(file),
  })
  await player.button('Load it').click()
  await expectRestored()
})

test('a dropped rules file starts a new game, and a bad one shows its error', async ({
  page,
  player,
}) => {
  await player.begin()
  await player.play(10)
  const bad = [
    ['notes.txt', 'Buy milk', /notes\.txt sets no rules/],
    ['same.txt', '[Misc]\nFoodCeiling=80', /Nothing in same\.txt changes/],
    ['broken.w3x', 'Not a map', /broken\.w3x/],
    ['<b>.png', 'Not rules', /<b>\.png is neither/],
  ] as const
  for (const [name, content, error] of bad) {
    await player.drop({ [name]: content })
    await expect(page.locator('.report.failed')).toHaveText(error)
  }
  await player.drop({ 'a.txt': '[Misc]\nFoodCeiling=9', 'b.txt': '[Misc]\nFoodCeiling=8' })
  await expect(page.locator('.report.failed')).toHaveText('That was 2 files. Drop one at a time.')
  await player.play(2)
  expect(player.mirror.now).toBe(12_000)

  const rules = [
    'FoodCeiling=200',
    'UpkeepUsage=4,120',
    'UpkeepGoldTax=0,0.5,0.9',
    'GoldTextColor=255,255,0,255',
  ]
  await player.drop({ 'war3mapMisc.txt': `[Misc]\n${rules.join('\n')}` })
  await player.button('Start a new game').click()
  await expect(page.getByText('A new game under the rules of war3mapMisc.txt.')).toBeVisible()
  await player.begin()
  await player.button(/^upkeep/).hover()
  await expect(page.getByRole('tooltip')).toContainText('5-120 Food: Low Upkeep (50% income)')
  await expect(page.getByRole('tooltip')).toContainText('121-200 Food: High Upkeep (10% income)')
  await player.play(10)
  expect(player.labels.find(({ text }) => text === '+5').style.color).toEqual([255, 0, 255, 255])

  await player.drop({
    'map.w3x': archive({
      'war3mapMisc.txt': '[Misc]\nFoodCeiling=10',
      'war3mapSkin.txt': '[FrameDef]\nCOLON_FOOD=Power:',
    }),
  })
  await player.button('Start a new game').click()
  await expect(page.getByText('A new game under the rules of map.w3x.')).toBeVisible()
  await player.begin()
  await player.button('food 7/10').hover()
  await expect(page.getByRole('tooltip')).toContainText('Food: 7/10')
})
