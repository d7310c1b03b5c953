import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { type PageServer, servePages } from '../../../tooling/serve-pages'

const hour = 3_600_000
const start = Date.UTC(2030, 0, 1)

let server: PageServer
let errors: Error[]
test.beforeAll(async () => {
  server = await servePages(fileURLToPath(new URL('..', import.meta.url)))
})
test.afterAll(() => server.close())

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' })

// The date moves only when told to, so the machine's speed cannot change the game.
test.beforeEach(async ({ context }) => {
  errors = []
  context.on('weberror', (error) => errors.push(error.error()))
  await context.clock.setFixedTime(start)
})
test.afterEach(() => expect(errors).toEqual([]))

const region = (page, name) => page.getByRole('region', { name, exact: true })
const jobs = (page) => region(page, 'Queue').locator('li b')
const stored = (page) => page.evaluate(() => ({ ...localStorage }))
const build = async (page, ...names) => {
  for (const name of names) await region(page, name).getByRole('button').click()
}
const buttonPlaces = (page) =>
  page.locator('.card button, .queue li').evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return [x, y + scrollY, width, height].map(Math.round)
    }),
  )

test('a player queues levels, leaves for the night, and hears what happened', async ({ page }) => {
  await page.goto(server.url)
  await expect(region(page, 'wood')).toContainText('200 / 300+36/min')
  await page.evaluate(() => document.fonts.ready)
  const places = await buttonPlaces(page)

  // An order takes nothing. The quarry then draws 50 wood in 10 s, while 6 come in.
  await build(page, 'Quarry', 'Quarry')
  await expect(region(page, 'wood')).toContainText('200 / 300+36/min−300 to build')
  await expect(region(page, 'Quarry').getByRole('button')).toHaveText('Needs Town hall 2')
  await page.clock.setFixedTime(start + 5000)
  await expect(region(page, 'wood')).toContainText('178 / 300')
  await expect(region(page, 'Queue')).toContainText('Quarry 15s left×Quarry 2Waiting')

  await page.getByRole('button', { name: 'Cancel Quarry 1' }).click()
  await expect(jobs(page)).toHaveCount(0)
  await expect(region(page, 'wood')).toContainText('203 / 300')

  await build(page, 'Quarry', 'Quarry', 'Barn', 'Barn', 'Town hall', 'Sawmill')
  await expect(region(page, 'Farm').getByRole('button')).toHaveText('The queue is full')
  await page.clock.setFixedTime(start + 55_000)
  await expect(region(page, 'Queue')).toContainText('slowed')
  expect(await buttonPlaces(page)).toEqual(places)

  await page.goto('about:blank')
  await page.clock.setFixedTime(start + 55_000 + 8 * hour)
  await page.goto(server.url)
  const report = page.getByRole('dialog')
  await expect(report).toContainText('You were away for 8h.')
  await expect(report).toContainText(/Barn reached level 2.*The wood store filled up/)
  await expect(report).toContainText('+1,500No room for') // The wood was at 0.
  await report.getByRole('button').click()
  await expect(region(page, 'wood')).toContainText('1,500 / 1,500+60/minStore is full')
  await expect(jobs(page)).toHaveCount(0)
  expect(await buttonPlaces(page)).toEqual(places)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)

  await build(page, 'Beacon')
  await page.reload()
  await expect(jobs(page)).toHaveText(['Beacon 1'])
  await expect(report).toHaveCount(0)
})

test('a damaged save is kept, and can be downloaded', async ({ page }) => {
  await page.goto(server.url)
  await build(page, 'Quarry')
  const damaged = (await stored(page))['beacon-isle'].replace('"quarry"', '"mine"')
  await page.evaluate((text) => localStorage.setItem('beacon-isle', text), damaged)
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('could not be opened')
  await build(page, 'Barn')
  await expect(jobs(page)).toHaveText(['Barn 1'])
  expect(Object.values(await stored(page))).toContain(damaged)

  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'download it' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(damaged)
})

test('full storage keeps the last save, and the game saves once there is room', async ({
  page,
}) => {
  await page.goto(server.url)
  await build(page, 'Quarry')
  const before = (await stored(page))['beacon-isle']
  await page.evaluate(() => {
    let filler = ''
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size))
        filler += 'x'.repeat(size)
      } catch {}
    }
  })
  await build(page, 'Barn')
  await expect(page.getByRole('alert')).toContainText('storage is full')
  expect(await page.evaluate(() => localStorage.getItem('beacon-isle'))).toBe(before)

  await page.evaluate(() => localStorage.removeItem('filler'))
  await page.clock.setFixedTime(start + 5000)
  await expect(page.getByRole('alert')).toHaveText('')
  await page.reload()
  await expect(jobs(page)).toHaveText(['Quarry 1', 'Barn 1'])
})

test('two tabs keep each other’s orders', async ({ page, context }) => {
  const other = await context.newPage()
  await page.goto(server.url)
  await other.goto(server.url)
  await build(page, 'Quarry')
  await build(other, 'Barn')
  await expect(jobs(page)).toHaveText(['Quarry 1', 'Barn 1'])
})
