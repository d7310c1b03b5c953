import { distance } from '../src/protocol/space'
import { tile } from './campaign'
import { expect, test } from './fixtures'
import { findColor } from './pixels'
import { Player } from './player'

const labelGold = [255, 214, 48]

test('a deposit at low upkeep adds 7, and a gold "+7" rises from the worker', async ({
  page,
  site,
}) => {
  // Small, but at full resolution, so that the label's colour is exact.
  await page.setViewportSize({ width: 880, height: 500 })
  const player = new Player(page)
  await player.open(`${site}?seed=1`)
  await player.drop({ 'war3mapMisc.txt': '[Misc]\nUpkeepUsage=5,50' })
  await player.button('upkeep Low Upkeep').waitFor({ state: 'attached' })
  await player.begin(2)
  const [hall] = player.own('hall')
  await player.box(hall, 125)
  await player.press('s')
  await player.settle()
  await page.getByLabel('Selection').getByRole('button').first().click()
  await player.rightClick(tile(15, 28))
  await player.lookAt(hall)
  await player.press('h')

  const worker = () => player.mirror.entities.get(player.hud.card.entity)
  await player.playUntil(() => worker().carrying === 'gold', 1.5)
  expect(player.labels).toEqual([])
  await player.playUntil(() => worker().carrying === 'none', 0.5)
  expect(player.labels.map(({ text }) => text)).toEqual(['+7'])
  const [{ at }] = player.labels
  expect(distance(at, hall)).toBeLessThan(distance(at, tile(15, 28)))
  expect(distance(at, worker())).toBeLessThan(70)
  const anchor = player.camera.toScreen(at, at.z)
  const fresh = await findColor(page, labelGold)
  expect(fresh.count).toBeGreaterThan(15)
  expect(distance(fresh, anchor)).toBeLessThan(20)

  await player.playFrames(200)
  const risen = await findColor(page, labelGold)
  expect(Math.abs(risen.x - fresh.x)).toBeLessThan(3)
  expect(risen.y).toBeLessThan(fresh.y - 10)
  await player.press('h')
  await expect(player.button('gold 427')).toBeVisible()
})

test('a queue stalls without food, and resumes when a farm finishes', async ({ page, player }) => {
  const queue = page.getByLabel('Queue')
  const [hall] = player.own('hall')
  await player.begin()
  await player.selectBuilding(hall)
  await player.button('Settler').click()
  await player.press(...'qqqqqq')
  await expect(queue.getByRole('button')).toHaveCount(7)
  const gold = player.hud.resources.balances.gold
  await queue.getByRole('button').last().click()
  await expect(queue.getByRole('button')).toHaveCount(6)
  await expect(player.button(`gold ${gold - 6 * 60}`)).toBeVisible()

  await player.play(80)
  await expect(player.button('food 12/12')).toBeVisible()
  await expect(queue).toContainText('Waiting for food')
  await expect(queue.getByRole('progressbar')).toHaveJSProperty('value', 0)
  expect(player.effects.filter(({ kind }) => kind === 'error')).toEqual([
    { kind: 'error', text: 'Your people are hungry. Build a farm.' },
  ])

  await player.selectSettler()
  await player.place('farm', tile(17, 25))
  await player.selectBuilding(hall)
  await player.playUntil(() => player.own('farm')[0]?.activity === 'site', 4)
  await expect(queue).toContainText('Waiting for food')
  await player.playUntil(() => player.own('sett').length === 11, 15)
  await expect(player.button('food 13/20')).toBeVisible()
  await expect(queue).toBeHidden()
})

test('pickups pay, a muster hands in loads, and shared control shows the ally', async ({
  page,
  player,
}) => {
  await player.begin()
  const texts = () => player.labels.map(({ text }) => text)
  await player.press('x')
  for (const type of ['coin', 'logs']) {
    const [pikeman] = player.own('pike')
    const [pickup] = player.all(type).sort((a, b) => distance(a, pikeman) - distance(b, pikeman))
    await player.rightClick(pickup, 5)
    await player.play(10)
    expect(player.mirror.entities.has(pickup.id)).toBe(false)
    expect(texts().filter((text) => text !== '+10')).toHaveLength(1)
  }

  const allies = page.getByLabel('Allies')
  const allyLabels = () => player.labels.filter(({ at }) => at.x > tile(34, 0).x)
  expect(allyLabels()).toEqual([])
  for (const shared of [true, false]) {
    await allies.getByRole('switch').click()
    await player.play(2)
    await player.play(6)
    await expect(allies.getByTitle(/^Gold/)).toBeVisible({ visible: shared })
    expect(allyLabels().length > 0).toBe(shared)
  }

  await player.selectBuilding(player.own('hall')[0])
  await player.button('Muster').click()
  await player.play(5)
  expect(player.own('mili').length).toBeGreaterThan(0)
  expect(player.own('mili').filter(({ carrying }) => carrying !== 'none')).toEqual([])
  await expect(page.getByRole('timer', { name: 'Muster' })).toBeAttached()
})
