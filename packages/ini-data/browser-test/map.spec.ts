import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { type PageServer, servePages } from '../../../tooling/serve-pages'
import { game } from '../test/files'
import { archive, mapFiles } from '../test/writers'

let server: PageServer
test.beforeAll(async () => {
  server = await servePages(fileURLToPath(new URL('page', import.meta.url)))
})
test.afterAll(() => server.close())
test.beforeEach(({ page }) => page.goto(server.url))

async function choose(page, buffer) {
  await page
    .getByLabel('Map')
    .setInputFiles({ name: 'arena.w3x', mimeType: 'application/octet-stream', buffer })
  await expect(page.locator('output')).not.toBeEmpty()
  return page.locator('output').textContent()
}

for (const options of [{ encrypted: true }, { packing: 'implode' }]) {
  test(`a chosen map with ${JSON.stringify(options)} gives rules, a catalog and a theme`, async ({
    page,
  }) => {
    const [rules, catalog, theme] = JSON.parse(
      await choose(page, archive({ ...game, ...mapFiles }, options)),
    )
    expect(rules).toMatchObject({ foodCeiling: 200, upkeepThresholds: [40, 70] })
    expect(catalog.units.p000).toMatchObject({ name: 'Стража', cost: { gold: 150, lumber: 10 } })
    expect(catalog.research.edge.levels).toHaveLength(3)
    expect(theme.titleColor).toEqual([255, 204, 0, 255])
  })
}

test('a truncated map is a DataError', async ({ page }) => {
  expect(await choose(page, archive(mapFiles).subarray(0, 900))).toMatch(
    /^DataError: arena.w3x: the archive is truncated/,
  )
})

test('byte order marks and code pages decode as they do in Node', async ({ page }) => {
  const files = [
    [Buffer.from('\uFEFFa=金')],
    [Buffer.from('\uFEFFa=金', 'utf16le')],
    [Buffer.from('a=\xbd\xf0', 'latin1'), 'gbk'],
  ].map(([bytes, encoding]) => ({ bytes: [...bytes], encoding }))
  const values = await page.evaluate(
    (all) =>
      all.map(({ bytes, encoding }) => parseIni(new Uint8Array(bytes), { encoding }).get('', 'a')),
    files,
  )
  expect(values).toEqual(['金', '金', '金'])
})
