import { Campaign } from './campaign'
import { expect, test } from './fixtures'

test.describe.configure({ timeout: 400_000 })

test('building a base and an army wins', async ({ page, player }) => {
  await player.begin()
  await new Campaign(player).play()

  const result = page.getByRole('dialog', { name: 'Victory' })
  await expect(result).toContainText('Dawn has come')
  await expect(page.getByText('Waves faced 8 / 8')).toBeAttached()
  await expect(page.getByText('Farms built 4 / 4')).toBeAttached()
  await expect(result.locator('rect.upkeep:visible').first()).toBeVisible()
  const tiers = new Set(player.hud.outcome.income.map(({ tier }) => tier))
  expect([...tiers].sort()).toEqual([0, 1, 2])
})

test('stopping work loses, and the mission can be played again', async ({ page, player }) => {
  await player.begin()
  await player.box(player.own('hall')[0], 180)
  await player.press('s')
  await player.play(600)

  await expect(page.getByRole('dialog', { name: 'Defeat' })).toContainText(
    'The Beacon has gone out.',
  )
  const texts = player.labels.map(({ text }) => text.replace(/\d+/, 'N'))
  expect(texts).toEqual(expect.arrayContaining(['N', 'N!', 'miss']))

  // Space looks at the last alarm, so a player often presses it as the match ends.
  await player.press('Space', 'Enter')
  await player.button('Play again').click()
  await expect(page.getByRole('dialog', { name: 'Beaconfall' })).toBeVisible()
  await expect(page.getByRole('timer', { name: 'Dawn' })).toHaveText('10:00')
})
