import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from '@playwright/test'
import sirv from 'sirv'
import { findPages, root } from '../src/pages'

// These read the site that `pnpm run docs` has built.
const server = createServer(sirv(`${root}dist`, { dev: true }))
let site = ''
let errors = []

test.beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site = `http://127.0.0.1:${server.address().port}/docs`
})
test.afterAll(() => {
  server.close()
})
test.beforeEach(({ page }) => {
  errors = []
  page.on('pageerror', (error) => errors.push(error.message))
})
test.afterEach(() => expect(errors).toEqual([]))

async function searchFor(page, query) {
  await page.goto(`${site}/getting-started.html`, { waitUntil: 'networkidle' })
  await page.getByRole('button', { name: 'Search' }).click()
  await page.locator('#localsearch-input').fill(query)
  const results = page.locator('#localsearch-list a')
  await results.first().waitFor()
  return (await results.evaluateAll((links) => links.map(({ href }) => href))).slice(0, 3).join(' ')
}

for (const [query, expected] of [
  ['Babylon', /engines\.html/],
  ['how to cancel a queued unit', /Production\.html#cancel/],
  ['production.cancel', /Production\.html#cancel( |$)/],
  ['a:b', /\.html/],
]) {
  test(`search answers "${query}" in its first three results`, async ({ page }) => {
    expect(await searchFor(page, query)).toMatch(expected)
  })
}

test('the front page works without its slash, and links to every page', async ({ page }) => {
  await page.goto(site, { waitUntil: 'networkidle' })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^rtskit/)
  await expect(page.locator('.VPSidebar')).toHaveCSS('position', 'fixed')
  for (const path of findPages().values()) {
    const href = `/docs/${path.replace('index.md', '').replace('.md', '.html')}`
    await expect(page.locator(`.VPSidebar a[href="${href}"]`)).toBeVisible()
  }
})

test('it follows a dark system theme', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.goto(`${site}/`)
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(27, 27, 31)')
})

test('each page has one title, and fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  for (const path of [...findPages().values(), 'reference/economy/economy/classes/Economy.md']) {
    await page.goto(`${site}/${path.replace('.md', '.html')}`)
    await expect(page.locator('.vp-doc h1'), path).toHaveCount(1)
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390)
  }
})

test('the production example trains a unit', async ({ page }) => {
  await page.goto(`${site}/packages/production-queue.html`)
  await page.getByRole('button', { name: 'Train an archer' }).click()
  await expect(page.locator('.live-example')).toContainText('Gold: 440. Army: 1.', {
    timeout: 30_000,
  })
})

for (const [name, button] of [
  ['texttag', 'Earn gold'],
  ['leaderboard', 'Teal scores'],
]) {
  test(`the ${name} example draws what a click does`, async ({ page }) => {
    await page.goto(`${site}/packages/${name}.html`)
    const canvas = page.locator('.live-example canvas')
    const picture = () => canvas.evaluate((element) => element.toDataURL())
    await expect(canvas).toHaveAttribute('width', /\d/)
    const before = await picture()
    await page.getByRole('button', { name: button }).click()
    await expect.poll(picture).not.toBe(before)
  })
}
