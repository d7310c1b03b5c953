import { expect, test } from './fixtures'

test('the bar, the card and the switches answer the mouse and the keyboard', async ({
  page,
  player,
}) => {
  const tooltip = page.getByRole('tooltip')
  const error = page.getByRole('alert')
  await player.begin()

  await test.step('four live tooltips, with nothing selected', async () => {
    await player.button(/^gold/).focus()
    for (const heading of ['Lumber: 160', 'Food: 7/12', 'Upkeep: No Upkeep']) {
      await player.press('Tab')
      await expect(tooltip).toContainText(heading)
    }
    await player.button(/^gold/).hover()
    await player.play(10)
    expect(player.hud.resources.balances.gold).toBeGreaterThan(420)
    await expect(tooltip).toContainText(`Gold: ${player.hud.resources.balances.gold}`)
  })

  await test.step('a disabled button is inert, and an unaffordable one says why', async () => {
    await player.press('b')
    await player.button('Chanter').click({ force: true })
    await expect(tooltip).toContainText('Requires Shrine.')
    await player.settle()
    await expect(page.getByLabel('Queue')).toBeHidden()
    await expect(error).toHaveText('')
    await player.press('q', 'q', 'q', 'q', 'q')
    await player.selectSettler()
    await player.button('Longhouse').click()
    await expect(error).toHaveText('You need more gold.')
  })

  await test.step('an error replaces the one before', async () => {
    await player.place('farm', player.own('hall')[0])
    await expect(error).toHaveText('There is no room to build there.')
  })

  await test.step('without food limits, training goes past the cap', async () => {
    await player.press('m')
    await page.getByRole('switch', { name: 'Food limits' }).click()
    await player.press('Escape', 'b')
    await player.button('Settler').click()
    await player.play(65)
    expect(player.hud.resources.food).toMatchObject({ used: 13 })
  })

  await player.press('h')
  await expect(page.getByRole('button')).toHaveCount(0)
  await player.press('h')
  await expect(page.getByLabel('Resources')).toBeVisible()
})

test('the panels fit the window and keep apart, from 720p to ultrawide', async ({
  page,
  player,
}) => {
  await player.begin()
  await player.selectSettler()
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [2560, 720],
    [3440, 1440],
  ]) {
    await page.setViewportSize({ width, height })
    await player.settle()
    const panels = await page.locator('.hud .panel:visible, .panels, .roster').all()
    const boxes = await Promise.all(panels.map((panel) => panel.boundingBox()))
    expect(boxes.length).toBeGreaterThanOrEqual(9)
    for (const [i, a] of boxes.entries()) {
      expect(Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height)).toBeGreaterThan(0)
      const overlaps = (b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
      expect(boxes.slice(i + 1).filter(overlaps)).toEqual([])
    }
  }
})

test('the match runs on its own clock, and waits in a pause', async ({ page, player }) => {
  await player.button('Begin').click()
  await expect(page.getByRole('timer', { name: 'Dawn' })).toHaveText(/^09:/)
  await player.button('Pause').click()
  await player.settle()
  const { tick } = player.mirror
  await page.waitForTimeout(500)
  await player.settle()
  expect(player.mirror.tick).toBe(tick)
})

test('without WebGL the page says so', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options)
    }
  })
  await page.goto(site)
  await expect(page.getByRole('alert')).toContainText('Beaconfall needs WebGL 2')
  await page.goto(`${site}playground.html`)
  await expect(page.getByRole('alert')).toContainText('Choose the Canvas 2D renderer.')
})
