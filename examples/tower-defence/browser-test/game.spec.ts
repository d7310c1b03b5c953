import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { type PageServer, servePages } from '../../../tooling/serve-pages'
import { garden, plots } from '../src/rules/garden'
import { winningOrders } from '../test/winning-orders'

let server: PageServer
test.beforeAll(async () => {
  server = await servePages(fileURLToPath(new URL('..', import.meta.url)))
})
test.afterAll(() => server.close())

// Smaller than the world, so that clicks and labels go through Phaser's scaling.
test.use({ viewport: { width: 900, height: 560 } })

test('a player plants, sells, upgrades and wins, then starts again and loses', async ({ page }) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))

  // The clock moves only when told to, so the machine's speed cannot change the game.
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  const frame = (ms = 16) => page.clock.fastForward(ms)
  const started = () =>
    expect(async () => {
      await frame()
      expect(await page.locator('#lives').textContent()).toBe('10')
    }).toPass()
  const canvas = page.locator('canvas').first()
  const button = (name) => page.getByRole('button', { name })
  const press = async (name) => {
    await button(name).click()
    await frame()
  }
  const select = async (plot) => {
    const { x, y, width } = await canvas.boundingBox()
    const zoom = width / garden.width
    await page.mouse.click(x + plots[plot].x * zoom, y + plots[plot].y * zoom)
    await frame()
  }

  await page.goto(server.url)
  await started()
  await select(0)
  await press('Plant Thorn')
  await expect(page.locator('#amber')).toHaveText('100')
  await frame(2000)
  await press('Sell')
  await expect(page.locator('#amber')).toHaveText('120')
  await expect(page.locator('#selection')).toHaveText('Empty plot')

  await test.step('win', async () => {
    for (const [plot, type] of winningOrders) {
      await select(plot)
      const ready = button(type).and(page.locator(':enabled'))
      for (let waits = 0; waits < 12 && !(await ready.count()); waits++) await frame(4000)
      await press(type)
    }
    await frame(120_000)
    await expect(page.getByRole('dialog')).toContainText('The lantern burns till dawn')
  })

  await test.step('lose', async () => {
    await Promise.all([page.waitForEvent('load'), button('Play again').click()])
    await started()
    await press('Send next wave')
    await press('Send next wave')
    await frame(20_000)
    await expect(page.getByRole('dialog')).toContainText('The lantern has gone out')
  })

  expect(errors).toEqual([])
})
