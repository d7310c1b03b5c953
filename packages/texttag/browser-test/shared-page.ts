import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { servePages } from '../../../tooling/serve-pages'

export const gpuKinds = ['webgl', 'three', 'pixi', 'overlay']
export const kinds = [...gpuKinds, 'canvas']

/** `page` is loaded once, for speed. A test fails if it leaves a WebGL error or logs a warning. */
export const test = base.extend({
  loaded: [
    async ({ browser }, use) => {
      const server = await servePages(fileURLToPath(new URL('page', import.meta.url)))
      const page = await browser.newPage()
      await page.goto(server.url)
      await use(page)
      await page.close()
      await server.close()
    },
    { scope: 'worker' },
  ],
  page: async ({ loaded }, use) => {
    const problems = []
    const onConsole = (message) => {
      const expected = /GPU stall|CONTEXT_LOST|Context Lost/.test(message.text())
      if (/error|warning/.test(message.type()) && !expected) problems.push(message.text())
    }
    const onError = (error) => problems.push(error.message)
    loaded.on('console', onConsole).on('pageerror', onError)
    await use(loaded)
    problems.push(...(await loaded.evaluate(() => closeAll())))
    loaded.off('console', onConsole).off('pageerror', onError)
    expect(problems).toEqual([])
  },
})

/** Ink is centred on a point, in device pixels, as nearly as whole pixels and bearings allow. */
export function expectAt(found, { x, y }, ratio = 1) {
  expect(Math.abs(found.x - x * ratio), `x is ${found.x}`).toBeLessThanOrEqual(1.6)
  expect(Math.abs(found.y - y * ratio), `y is ${found.y}`).toBeLessThanOrEqual(1.6)
}
