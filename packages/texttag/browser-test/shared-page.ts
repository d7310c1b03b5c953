import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { chromiumOptions } from '../../../tooling/chromium'
import { launchFirefox } from '../../../tooling/firefox'
import { servePages } from '../../../tooling/serve-pages'

export const gpuKinds = ['webgl', 'three', 'pixi', 'overlay']
export const kinds = [...gpuKinds, 'canvas']
/** These have no WebGL context of ours to watch. `three-fallback` is WebGPURenderer on WebGL 2. */
export const otherKinds = ['three-webgpu', 'three-fallback', 'pixi-webgpu', 'phaser']

/** The last comes from PixiJS's own buffers, when its WebGPU renderer is destroyed. */
const harmless = /GPU stall|CONTEXT_LOST|Context Lost|'bufferResource' was destroyed/

const webgpuEntries = { 'three/webgpu': 'three/webgpu', 'three/tsl': 'three/tsl' }

async function launchChromium(playwright) {
  const browser = await playwright.chromium.launch(chromiumOptions({ webgpu: true }))
  return { browser, close: () => browser.close() }
}

/** `page` is loaded once, for speed. A test fails if it leaves a WebGL error or logs a warning. */
export const test = base.extend({
  inFirefox: [false, { scope: 'worker', option: true }],
  /** The packages to load in place of the engines. */
  aliases: [{}, { scope: 'worker', option: true }],
  loaded: [
    async ({ playwright, inFirefox, aliases }, use) => {
      const server = await servePages(fileURLToPath(new URL('page', import.meta.url)), {
        // The oldest three.js has no WebGPU entries, and no test needs them there.
        resolve: { alias: { ...(aliases.three === 'three-oldest' && webgpuEntries), ...aliases } },
        cacheDir: `../../node_modules/.vite/labels-${Object.values(aliases).join('-')}`,
      })
      const { browser, close } = await (inFirefox ? launchFirefox() : launchChromium(playwright))
      const page = await browser.newPage()
      await page.goto(server.url)
      await use(page)
      await close()
      await server.close()
    },
    { scope: 'worker' },
  ],
  page: async ({ loaded }, use) => {
    const problems = []
    const onConsole = (message) => {
      const expected = harmless.test(message.text())
      if (/error|warn/.test(message.type()) && !expected) problems.push(message.text())
    }
    const onError = (error) => problems.push(error.message)
    loaded.on('console', onConsole)
    loaded.on('pageerror', onError)
    await use(loaded)
    problems.push(...(await loaded.evaluate(() => closeAll())))
    loaded.off('console', onConsole).off('pageerror', onError)
    expect([...new Set(problems)]).toEqual([])
  },
})

/** Ink is centred on a point, in device pixels, as nearly as whole pixels and bearings allow. */
export function expectAt(found, { x, y }, ratio = 1) {
  expect(Math.abs(found.x - x * ratio), `x is ${found.x}`).toBeLessThanOrEqual(1.6)
  expect(Math.abs(found.y - y * ratio), `y is ${found.y}`).toBeLessThanOrEqual(1.6)
}
