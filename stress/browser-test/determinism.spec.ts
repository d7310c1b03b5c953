import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { servePages } from '../../tooling/serve-pages'
import { hashes } from './hashes'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const data = here('../../apps/demo/data/')
const files = Object.fromEntries(
  readdirSync(data, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('.'))
    .map((path) => [path, readFileSync(data + path, 'utf8')]),
)

test('the same commands give the same hashes in Node and in Chromium', async ({ page }) => {
  const server = await servePages(here('page'))
  try {
    await page.goto(server.url)
    await page.waitForFunction(() => window.hashes)
    expect(await page.evaluate((files) => window.hashes(files), files)).toEqual(hashes(files))
  } finally {
    await server.close()
  }
})
