import type { Locator } from '@playwright/test'
import { quietMatch } from '../test/play'
import { tile } from './campaign'
import { expect, test } from './fixtures'

/** The page has time to change between the two clicks, as it has for a person. */
async function doubleClick(player, control: Locator) {
  await control.click()
  await player.settle()
  await player.page.mouse.down({ clickCount: 2 })
  await player.page.mouse.up({ clickCount: 2 })
  await player.settle()
}

test('buttons stay in place, and a double click counts once', async ({ page, player }) => {
  const { world, me } = quietMatch()
  const forge = me.give('forg', 4.5, 4.5)
  world.economy.setBalance(me.player, 'gold', 2000)
  await player.load(world)
  const tiles = page.getByLabel('Queue').getByRole('button')

  await test.step('on a research', async () => {
    await player.selectBuilding(player.mirror.entities.get(forge.id))
    const place = await player.button('Riveted Mail 1').boundingBox()
    await doubleClick(player, player.button('Keen Edges 1'))
    await expect(tiles).toHaveCount(1)
    expect(await player.button('Riveted Mail 1').boundingBox()).toEqual(place)
  })

  await test.step('on a queue tile, but not on a unit', async () => {
    await player.selectBuilding(me.hall)
    await doubleClick(player, player.button('Settler'))
    await expect(tiles).toHaveCount(2)
    await doubleClick(player, tiles.first())
    await expect(tiles).toHaveCount(1)
  })

  await test.step('on Save', async () => {
    await player.press('m')
    const limits = page.getByRole('switch', { name: 'Food limits' })
    const place = await limits.boundingBox()
    await doubleClick(player, player.button('Save'))
    await expect(page.getByText('Saved in this browser.')).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(1)
    await expect(limits).toBeChecked()
    expect(await limits.boundingBox()).toEqual(place)
  })

  await test.step('on a button with the map behind it', async () => {
    await doubleClick(player, player.button('Back to the game'))
    expect(player.hud.card.entity).toBe(me.hall.id)
  })
})

test('the game asks before it loses a match or a save', async ({ page, player }) => {
  const question = (name: string) => page.getByRole('dialog', { name })
  await player.begin()
  await player.play(5)
  await player.drop({ 'rules.txt': '[Misc]\nFoodCeiling=10' })
  await expect(question('Start under new rules?')).toBeVisible()
  await player.press('Enter', 'm')
  await player.button('Restart').click()
  await expect(question('Restart?')).toBeVisible()
  await player.press('Escape')
  await player.button('Save').click()
  await expect(page.getByText('Saved in this browser.')).toBeVisible()
  await player.button('Save').click()
  await question('Replace the save?').getByRole('button', { name: 'Replace it' }).click()
  await player.settle()
  expect(player.mirror.now).toBe(5000)

  // The match is saved now, so there is nothing to ask.
  await player.button('Restart').click()
  await expect(question('Beaconfall')).toBeVisible()
})

test('Continue brings back the match, its groups and its view', async ({ page, player }) => {
  await expect(player.button('Continue')).toBeHidden()
  await player.drop({ 'rules.txt': '[Misc]\nFoodCeiling=10' })
  await page.getByText('A new game under').waitFor()
  await player.begin()
  const [hall] = player.own('hall')
  const [pikeman] = player.own('pike')
  await player.selectBuilding(hall)
  await player.press('Shift+Digit1', 'x')
  await player.lookAt(tile(32, 27))
  await player.play(5)
  await page.waitForFunction(() => localStorage['beaconfall-autosave']?.includes('"tick":50,'))

  await page.reload()
  await player.button('Continue').click()
  await player.until(() => player.mirror.now === 5000 && player.hud.card?.entity === pikeman.id)
  await player.click(tile(32, 27), 50)
  await expect(page.getByLabel('Selection')).toContainText('Beacon')
  await player.press('Digit1')
  await player.until(() => player.hud.card?.entity === hall.id)

  await player.press('m')
  await player.button('Restart').click()
  await page.getByRole('dialog', { name: 'Restart?' }).getByText('Restart', { exact: true }).click()
  await player.until(() => player.mirror.now === 0)
  await expect(player.button('food 7/10')).toBeAttached()
})

test('full storage is explained, and the old save stays', async ({ page, player }) => {
  await page.evaluate(() => {
    localStorage['beaconfall-save'] = 'old'
    for (let size = 2 ** 23, key = 0; size > 100; key++) {
      try {
        localStorage[key] = 'x'.repeat(size)
      } catch {
        size /= 2
      }
    }
  })
  await player.begin()
  await player.press('m')
  await player.button('Save').click()
  await player.button('Replace it').click()
  await expect(page.locator('.report.failed')).toHaveText(/storage is full.*Save to a file/)
  expect(await page.evaluate(() => localStorage['beaconfall-save'])).toBe('old')
})
