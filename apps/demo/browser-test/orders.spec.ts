import { distance } from '../src/protocol/space'
import { quietMatch } from '../test/play'
import { tile } from './campaign'
import { expect, test } from './fixtures'

test('Shift queues buildings and moves, and planned sites are shown', async ({ page, player }) => {
  const farms = [tile(24, 25), tile(27, 25), tile(27, 29)]
  await player.begin()
  await player.selectSettler()
  await player.lookAt(tile(24, 27))
  const look = (place) => {
    const { x, y } = player.camera.toScreen(place)
    return page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } })
  }
  const places = [farms[0], tile(24, 30)]
  await player.playFrames(1500)
  const bare = [await look(places[0]), await look(places[1])]
  await player.order('farm')
  await page.keyboard.down('Shift')
  for (const place of farms) await player.click(place)
  await page.keyboard.up('Shift')
  await expect(page.getByText('to place the Farm')).toBeHidden()
  await player.settle()
  expect(player.hud.sites.map(({ at }) => at)).toEqual(farms)
  const changed = async (i: number) => !bare[i].equals(await look(places[i]))
  expect([await changed(0), await changed(1)]).toEqual([true, false])
  await page.screenshot({ path: test.info().outputPath('planned.png') })

  await player.press('c')
  await player.play(55)
  expect(player.own('farm')).toHaveLength(3)

  const stops = [tile(30, 33), tile(33, 31)]
  await player.press('x')
  await page.keyboard.down('Shift')
  for (const place of stops) await player.rightClick(place, 0)
  await page.keyboard.up('Shift')
  await player.until(() => player.hud.card.waypoints.length === 2)
  await player.play(5)
  expect(distance(player.own('pike')[0], stops[1])).toBeLessThan(30)
})

test('orders do what they seem to, and the game says what they cost', async ({ page, player }) => {
  const { world, me } = quietMatch()
  const [carrier, ...others] = me.settlers.map(({ id }) => world.entities.get(id))
  Object.assign(carrier, tile(24, 27), { carrying: 'gold', stock: 10 })
  for (const settler of others) me.order(settler, me.hall)
  const moth = me.give('glow', -3, 3)
  const news = page.getByRole('log')
  me.give('farm', 8.5, 2.5).health = 1
  await player.load(world)

  await test.step('an attack-move onto the Beacon leaves it alone', async () => {
    const [beacon] = player.all('beac')
    await player.lookAt(beacon)
    await player.press('x', 'a')
    await player.click(beacon, 50)
    await player.play(6)
    expect(distance(player.own('pike')[0], beacon)).toBeLessThan(150)
    expect(player.effects.filter(({ kind }) => kind === 'strike')).toEqual([])
  })

  await test.step('a Glowmoth is told of trees, and not of the gold mine', async () => {
    await player.box(moth, 5)
    await expect(page.locator('.advice')).toContainText(/Glowmoth is idle.*right-click a tree/)
    await player.rightClick(tile(15, 28))
    await expect(page.getByRole('alert')).toContainText('only from your own Rooted Mine')
  })

  await test.step('a right click on the Longhouse hands in a load', async () => {
    await player.box(carrier, 5)
    await player.rightClick(me.hall, 70)
    await player.play(3)
    await expect(player.button('gold 430')).toBeVisible()
  })

  await test.step('a site says what cancelling it costs', async () => {
    await player.box(player.mirror.entities.get(carrier.id), 3)
    await player.until(() => player.hud.card?.buttons.length > 4)
    await player.place('farm', tile(25, 25))
    await player.play(4)
    await player.selectBuilding(player.own('farm').at(-1))
    await expect(page.getByLabel('Queue')).toContainText('gives back 75% of its price')
    await page.getByLabel('Queue').getByRole('button').click()
    await expect(news).toContainText('Farm cancelled. 18 gold and 5 lumber did not come back.')
  })

  await test.step('a lost building is announced', async () => {
    await player.lookAt(player.own('farm')[0])
    await player.press('x', 'a')
    await page.keyboard.down('Control')
    await player.click(player.own('farm')[0], 30)
    await page.keyboard.up('Control')
    await player.play(10)
    await expect(news).toContainText('Your Farm has been destroyed.')
  })
})

test('a batch is one tile, a tile can be dragged, and research changes a price', async ({
  page,
  player,
}) => {
  const { world, me } = quietMatch()
  const forge = me.give('forg', 4.5, 4.5)
  me.give('farm', 0.5, 5.5)
  world.economy.setBalance(me.player, 'gold', 2000)
  await player.load(world)
  const tiles = page.getByLabel('Queue').getByRole('button')
  const queued = () => player.mirror.queues.get(me.hall.id).items.map(({ type }) => type)

  await player.selectBuilding(me.hall)
  await player.press('w', 'w')
  await player.button('Settler').click({ modifiers: ['Shift'] })
  await expect(tiles).toHaveText(['', '', '×5'])
  await tiles.last().dragTo(tiles.first())
  await expect(tiles).toHaveText(['×5', '', ''])
  // A drag that ends off the tiles neither moves nor cancels.
  await tiles.first().dragTo(page.getByRole('progressbar'))
  await tiles.nth(1).press('ArrowLeft')
  await player.settle()
  expect(queued()).toEqual(['glow', 'sett', 'glow'])
  await player.button('Settler').hover()
  await page.screenshot({ path: test.info().outputPath('batch.png') })

  await player.selectBuilding(player.mirror.entities.get(forge.id))
  await player.button('War Drums 1').hover()
  await page.screenshot({ path: test.info().outputPath('forge.png') })
  await player.button('Joinery 1').click()
  await player.play(21)
  await player.selectSettler()
  await player.button('Farm').hover()
  await expect(page.getByRole('tooltip').getByLabel('56 gold')).toBeVisible()
})
