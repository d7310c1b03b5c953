import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { type PageServer, servePages } from '../../../tooling/serve-pages'

let server: PageServer
test.beforeAll(async () => {
  server = await servePages(fileURLToPath(new URL('..', import.meta.url)))
})
test.afterAll(() => server.close())

/** How far from a point, in CSS pixels, the centre of the flag's pink is in a screenshot. */
async function missBy(page, point) {
  const png = (await page.screenshot()).toString('base64')
  const measure = async ([png, { x, y }]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]))
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    const [xs, ys] = [[], []]
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] < 230 || data[at + 1] > 130 || data[at + 2] < 230) continue
      xs.push((at / 4) % image.width)
      ys.push(Math.floor(at / 4 / image.width))
    }
    const centre = (all) => (Math.min(...all) + Math.max(...all) + 1) / 2 / devicePixelRatio
    return Math.hypot(centre(xs) - x, centre(ys) - y)
  }
  return page.evaluate(measure, [png, point])
}

for (const engine of ['three', 'pixi', 'phaser', 'canvas']) {
  for (const [hours, deviceScaleFactor] of [
    [0, 1],
    [10, 2],
  ]) {
    test.describe(`after ${hours} hours, at a pixel ratio of ${deviceScaleFactor}`, () => {
      test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor })

      test(`${engine} draws a label at the place in its world that was clicked`, async ({
        page,
      }) => {
        const errors = []
        page.on('pageerror', (error) => errors.push(error))
        await page.goto(`${server.url}${engine}.html?hours=${hours}`)
        const point = { x: 530, y: 370 }
        await expect(async () => {
          await page.mouse.click(point.x, point.y)
          expect(await missBy(page, point)).toBeLessThan(2.5)
        }).toPass({ timeout: 30_000 })
        expect(errors).toEqual([])
      })
    })
  }
}
