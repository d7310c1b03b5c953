import type { Page } from '@playwright/test'
import { distance, type Point } from '../src/protocol/space'
import { Fingers } from './fingers'
import { expectToFit } from './fit'
import { expect, test } from './fixtures'
import type { Player } from './player'

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true })

const pixelOf = (player: Player, place: Point, z = 20) => player.camera.toScreen(place, z)
const selection = (page: Page) => page.getByRole('region', { name: 'Selection' })

for (const [way, viewport] of Object.entries({
  upright: { width: 390, height: 664 },
  sideways: { width: 844, height: 390 },
})) {
  test.describe(way, () => {
    test.use({ viewport })
    test('every screen fits a phone', async ({ player, page }) => {
      await expectToFit(page, 'briefing')
      await player.begin()
      await player.button('Team').tap()
      await page.getByRole('switch', { name: /Share control/ }).tap()
      await player.play(2)
      await expectToFit(page, 'team')
      await player.button('Team').tap()

      await player.button(/^Next building/).tap()
      for (let i = 0; i < 5; i++) await player.button('Settler').tap()
      await player.settle()
      await expectToFit(page, 'queue')
      await player.selectSettler()
      await player.button('Farm').tap()
      await expectToFit(page, 'builder')
      await player.button('Cancel').tap()
      await player.button(/^All soldiers/).tap()
      await player.settle()
      await expectToFit(page, 'soldiers')
      await player.button('Menu').tap()
      await expectToFit(page, 'menu')
      await player.button('Back to the game').tap()
      await player.play(600)
      await expectToFit(page, 'outcome')
      await expect(player.button('Play again')).toBeInViewport({ ratio: 1 })
    })
  })
}

test('taps select, give orders, queue them and build', async ({ player, page }) => {
  const fingers = await Fingers.on(page)
  await expect(page.getByRole('dialog')).toContainText('Tap elsewhere')
  await player.begin()
  await expect(page.locator('.advice')).toContainText('Tap your')
  const [hall] = player.own('hall')
  await player.lookAt(hall)
  await fingers.tap(pixelOf(player, hall, 50))
  await expect(selection(page)).toContainText('Longhouse')
  const spot = { x: hall.x + 200, y: hall.y + 150 }
  await fingers.longPress(pixelOf(player, spot, 0))
  await player.until(() => player.hud.card?.rally && distance(player.hud.card.rally, spot) < 20)

  // A long press on a button only shows what it costs.
  await player.button('Settler').tap({ trial: true })
  const box = await player.button('Settler').boundingBox()
  await fingers.down({ x: box.x + 20, y: box.y + 20 })
  await expect(page.getByRole('tooltip')).toContainText('Settler')
  await expectToFit(page, 'tip')
  await fingers.up(450)
  await expect(page.getByRole('tooltip')).toBeHidden()
  await player.settle()
  expect(player.mirror.queues.has(hall.id)).toBe(false)

  await player.button('Deselect').tap()
  const [pike] = player.own('pike')
  await player.lookAt(pike)
  await fingers.tap(pixelOf(player, pike))
  await player.until(() => player.hud.card?.entity === pike.id)
  const [first, second] = [-120, 120].map((east) => ({ x: pike.x + east, y: pike.y + 140 }))
  const gapTo = (place: Point) => distance(player.mirror.entities.get(pike.id), place)
  await fingers.tap(pixelOf(player, first, 0))
  await page.getByRole('switch', { name: 'Queue' }).tap()
  await fingers.tap(pixelOf(player, second, 0))
  await player.playUntil(() => gapTo(first) < 50, 0.2)
  await player.playUntil(() => gapTo(second) < 50, 0.5)
  await page.getByRole('switch', { name: 'Queue' }).tap()

  await player.selectSettler()
  await player.lookAt(spot)
  await player.button('Farm').tap()
  await expect(page.getByText('Tap open ground to place the Farm.', { exact: true })).toBeVisible()
  await fingers.tap(pixelOf(player, spot, 0))
  await player.play(15)
  expect(player.own('farm').filter((farm) => distance(farm, spot) < 64)).toHaveLength(1)
})

test('a drag pans, a pinch zooms, and a double tap or a box selects many', async ({
  player,
  page,
}) => {
  const fingers = await Fingers.on(page)
  await player.begin()
  const [hall] = player.own('hall')
  await player.lookAt(hall)
  await fingers.down({ x: 100, y: 300 })
  await fingers.move([{ x: 160, y: 220 }])
  await fingers.up()
  player.camera.pan(-60, 80)
  await fingers.down({ x: 100, y: 300 }, { x: 300, y: 300 })
  await fingers.move([
    { x: 130, y: 300 },
    { x: 270, y: 300 },
  ])
  await fingers.up()
  player.camera.zoom(200 / 140)
  await expect(selection(page)).toBeHidden()

  // The taps land only if the page's camera has moved as the test's has.
  const members = selection(page).getByRole('button')
  const settler = player.own('sett').find(({ activity }) => activity !== 'inside')
  await fingers.tap(pixelOf(player, settler), 2)
  await expect.poll(() => members.count()).toBeGreaterThan(2)
  await expectToFit(page, 'many')
  await fingers.tap(pixelOf(player, hall, 50))
  await expect(selection(page).getByRole('heading')).toContainText('Longhouse')

  await player.button('Deselect').tap()
  await fingers.down({ x: 20, y: 220 })
  await page.locator('.drag-box').waitFor({ state: 'attached' })
  await fingers.move([{ x: 370, y: 480 }], 600)
  await fingers.up()
  await expect.poll(() => members.count()).toBeGreaterThan(2)
})
