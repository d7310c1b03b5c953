import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { defaultClientConditions } from 'vite'
import { chromiumOptions } from '../../../tooling/chromium'
import { type PageServer, servePages } from '../../../tooling/serve-pages'
import { ink } from './page/pixels'

// These tests run the manual's own text. A recipe is the first sample under its heading.

const manual = readFileSync(new URL('../../../docs/engines.md', import.meta.url), 'utf8')
const root = fileURLToPath(new URL('dist/recipes/', import.meta.url))
const middle = 240

/** Where each recipe's labels appear, in CSS pixels from the left. */
const recipes = {
  'three.js': middle,
  'Drawing after a composer': middle,
  WebGPURenderer: middle,
  'react-three-fiber': middle,
  PixiJS: 200,
  Phaser: middle,
  'Babylon.js': middle,
  PlayCanvas: middle,
  'A scrolling combat column': 360,
}

function writeRecipe(heading, name) {
  const section = manual.slice(manual.indexOf(`# ${heading}\n`))
  const [, extension, code] = section.match(/```(tsx?) no-run\n(.*?)```/s)
  const head = '<!doctype html><link rel="icon" href="data:,">'
  const script = `<script type="module" src="./${name}.${extension}"></script>`
  writeFileSync(`${root}${name}.${extension}`, code)
  writeFileSync(`${root}${name}.html`, `${head}<body style="margin:0;background:#000">${script}`)
}

let server: PageServer
test.beforeAll(async () => {
  mkdirSync(root, { recursive: true })
  for (const [index, heading] of Object.keys(recipes).entries()) writeRecipe(heading, index)
  writeFileSync(`${root}tsconfig.json`, '{ "compilerOptions": { "jsx": "react-jsx" } }')
  server = await servePages(root, {
    cacheDir: '../../../node_modules/.vite/recipes',
    resolve: { conditions: ['@rtskit/source', ...defaultClientConditions] },
  })
})
test.afterAll(() => server.close())
test.use({
  viewport: { width: 480, height: 320 },
  launchOptions: chromiumOptions({ webgpu: true }),
})

/** The pure white pixels of a screenshot. Tone mapping would leave none. */
async function whiteIn(page) {
  const png = (await page.screenshot()).toString('base64')
  const rgba = await page.evaluate(async (png) => {
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d')
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(png)])), 0, 0)
    return new Uint8Array(context.getImageData(0, 0, innerWidth, innerHeight).data).toBase64()
  }, png)
  const image = { data: Buffer.from(rgba, 'base64'), width: page.viewportSize().width }
  return ink(image, (...rgba) => rgba.every((level) => level > 250))
}

for (const [index, [heading, x]] of Object.entries(recipes).entries()) {
  test(`the manual's recipe "${heading}" shows white labels`, async ({ page }) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(`${server.url}${index}.html`)
    await expect(async () => {
      const white = await whiteIn(page)
      expect(white.count).toBeGreaterThan(20)
      expect(white.width).toBeLessThan(200)
      expect(Math.abs(white.x - x)).toBeLessThan(25)
    }).toPass({ timeout: 45_000 })
    if (process.env.PICTURES) await page.screenshot({ path: `${root}${index}.png` })
    expect(errors).toEqual([])
  })
}
