import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { type PageServer, servePages } from '../../tooling/serve-pages'
import { flowHash } from './flow-hash'
import { hashes } from './hashes'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const data = here('../../apps/demo/data/')
const files = Object.fromEntries(
  readdirSync(data, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('.'))
    .map((path) => [path, readFileSync(data + path, 'utf8')]),
)

let server: PageServer
test.beforeAll(async () => {
  server = await servePages(here('page'))
})
test.afterAll(() => server.close())
test.beforeEach(async ({ page }) => {
  await page.goto(server.url)
  await page.waitForFunction(() => window.hashes)
})

test('the same commands give the same hashes in Node and in Chromium', async ({ page }) => {
  expect(await page.evaluate((files) => window.hashes(files), files)).toEqual(hashes(files))
})

test('flows and stalls give the same hash in Node and in Chromium', async ({ page }) => {
  expect(await page.evaluate(() => window.flowHash())).toEqual(flowHash())
})
