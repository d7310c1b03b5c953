import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { type PageServer, servePages } from '../../../tooling/serve-pages'
import { winningOrders } from '../test/winning-orders'
import { Keeper } from './keeper'

let server: PageServer

const test = base.extend<{ keeper: Keeper }>({
  keeper: async ({ page, hasTouch }, use) => {
    const keeper = new Keeper(page, hasTouch)
    await keeper.open(server.url)
    await use(keeper)
    expect(keeper.errors).toEqual([])
  },
})

test.beforeAll(async () => {
  server = await servePages(fileURLToPath(new URL('..', import.meta.url)))
})
test.afterAll(() => server.close())

// Smaller than the world, so that clicks and labels go through Phaser's scaling.
test.use({ viewport: { width: 900, height: 560 } })

test('a player plants, upgrades and wins, then starts again and loses', async ({
  page,
  keeper,
}) => {
  await test.step('win', async () => {
    for (const [plot, type] of winningOrders) {
      await keeper.select(plot)
      const ready = keeper.button(type).and(page.locator(':enabled'))
      for (let waits = 0; waits < 12 && !(await ready.count()); waits++) await keeper.frame(4000)
      await keeper.press(type)
    }
    await keeper.frame(120_000)
    await expect(page.getByRole('dialog')).toContainText('The lantern burns till dawn')
    await expect(keeper.button('Play again')).toBeDisabled()
    await keeper.frame(1000)
  })

  await test.step('lose', async () => {
    await Promise.all([page.waitForEvent('load'), keeper.button('Play again').click()])
    await keeper.started()
    await keeper.press('Send next wave')
    await keeper.frame(1000)
    await keeper.press('Send next wave')
    await keeper.frame(20_000)
    await expect(page.getByRole('dialog')).toContainText('The lantern has gone out')
  })
})

async function pressEverythingTwice({ page, keeper }) {
  const places = await keeper.places()
  await keeper.select(0, 25)
  for (const [name, amber, selection] of [
    ['Plant Thorn', '100', 'Thorn'],
    ['Upgrade', '40', 'Briar'],
    ['Sell', '90', 'Empty plot'],
    ['Plant Puffball', '30', 'Puffball'],
    ['Sell', '60', 'Empty plot'],
  ]) {
    await keeper.press(name, 2)
    await keeper.frame(2600)
    await expect(page.locator('#amber')).toHaveText(amber)
    await expect(page.locator('#selection')).toHaveText(selection)
    expect(await keeper.places()).toEqual(places)
  }
}

test('a second click is harmless, and no control moves', ({ page, keeper }) =>
  pressEverythingTwice({ page, keeper }))

test('quick clicks send one wave', async ({ keeper }) => {
  // Five waves would be all of them, and would disable the button for good.
  await keeper.press('Send next wave', 5)
  await keeper.frame(1000)
  await expect(keeper.button('Send next wave')).toBeEnabled()
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test('the game fits, plays by touch, and goes on when the phone turns', async ({
    page,
    keeper,
  }) => {
    const canvas = page.locator('canvas').first()
    const expectToFit = async () => {
      for (const part of await page.locator('header > *, footer > *, main canvas').all()) {
        const { x, y, width, height } = await part.boundingBox()
        expect(Math.min(x, y)).toBeGreaterThanOrEqual(0)
        expect(x + width).toBeLessThanOrEqual(page.viewportSize().width)
        expect(y + height).toBeLessThanOrEqual(page.viewportSize().height)
      }
    }
    await expectToFit()
    expect((await canvas.boundingBox()).height).toBeGreaterThan(600)
    await pressEverythingTwice({ page, keeper })

    await page.setViewportSize({ width: 844, height: 390 })
    await expect(async () => {
      await keeper.frame(100)
      expect((await canvas.boundingBox()).width).toBeGreaterThan(550)
    }).toPass()
    await expectToFit()
    await keeper.select(7)
    await keeper.press('Plant Thorn')
    await expect(page.locator('#amber')).toHaveText('20')
  })
})
