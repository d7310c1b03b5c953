import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { servePages } from '../../../tooling/serve-pages'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const mission = [
  { title: 'Hold out until dawn', ms: 547_000 },
  { title: 'Next wave', ms: 9000, timeColor: '#ff9a8a' },
]

let server: Awaited<ReturnType<typeof servePages>>
test.beforeAll(async () => {
  server = await servePages(here('page'))
})
test.afterAll(() => server.close())
test.beforeEach(({ page }) => page.goto(server.url))

for (const ratio of [1, 1.25, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 804, height: 668 } })

    test('edges are whole pixels, where the layout put them', async ({ page }) => {
      const theme = { backgroundColor: '#0000ff', borderColor: '#ff0000', cornerRadius: 0 }
      const { panel, ink, colors } = await page.evaluate((theme) => {
        const panel = paint([{ title: ' ', ms: 0, timeColor: '#00000000' }], theme)
        const { width, height } = context.canvas
        const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
        return { panel, ink: inkBounds(context), colors: new Set(pixels).size }
      }, theme)
      // Nothing, border and backdrop: a blurred edge would add more.
      expect(colors).toBe(3)
      const { x, y, width, height } = panel
      const edges = { left: x, top: y, right: x + width, bottom: y + height }
      for (const [edge, at] of Object.entries(edges)) {
        expect(Math.abs(ink[edge] - at)).toBeLessThanOrEqual(0.501 / ratio)
      }
    })
  })
}

for (const word of ['Hold out ', 'Держитесь ', '坚持到黎明', '👨‍👩‍👧']) {
  test(`a very long title of "${word}" stays inside its panel`, async ({ page }) => {
    const { panel, ink } = await page.evaluate((title) => {
      const hidden = '#00000000'
      const panel = paint([{ title, ms: 1000 }], { backgroundColor: hidden, borderColor: hidden })
      return { panel, ink: inkBounds(context) }
    }, word.repeat(400))
    const [title, time] = panel.texts
    expect(title.text).toMatch(/…$/)
    expect(title.x + title.width).toBeLessThan(time.x)
    expect(panel.x).toBeGreaterThan(0)
    expect(ink.left).toBeGreaterThan(panel.x)
    expect(ink.right).toBeLessThan(panel.x + panel.width)
    expect(ink.right - ink.left).toBeGreaterThan(1200)
  })
}

test('a strip keeps its width as the seconds pass', async ({ page }) => {
  const widths = await page.evaluate(() =>
    [0, 671_000, 528_000].map((ms) => paint([{ title: 'Remaining', ms }]).width),
  )
  expect(new Set(widths).size).toBe(1)
})

test("painting leaves the context's state as it was", async ({ page }) => {
  const state = await page.evaluate((mission) => {
    Object.assign(context, { fillStyle: '#123456', textAlign: 'center', lineWidth: 7 })
    paint(mission)
    return [context.fillStyle, context.textAlign, context.lineWidth, context.shadowOffsetX]
  }, mission)
  expect(state).toEqual(['#123456', 'center', 7, 0])
})

test.describe("the README's picture", () => {
  test.use({ deviceScaleFactor: 2 })

  test('shows two dialogs side by side; PICTURES=1 saves it', async ({ page }) => {
    const panel = await page.evaluate((mission) => paint(mission), mission)
    const [first, second] = panel.boxes
    expect(second.y).toBe(first.y)
    expect(second.x + second.width).toBeLessThan(first.x)
    const clip = { x: 800, y: 12, width: 480, height: 90 }
    if (process.env.PICTURES) await page.screenshot({ clip, path: here('../panel.png') })
  })
})
