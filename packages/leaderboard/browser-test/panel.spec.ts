import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { servePages } from '../../../tooling/serve-pages'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const match = {
  title: 'Gold gathered',
  rows: [
    ['Crimson Host', '#ff6b5e', 12_480],
    ['Azure Fleet', '#6aa9ff', 9150],
    ['Teal Wardens', '#3fe0c0', 9150],
    ['Violet Order', '#c792ff', 7020],
    ['Grey March', '#b0b6c0', 6400],
    ['Rose Guard', '#ff8ac8', 5210],
    ['Amber League', '#ffab4a', 860],
  ],
  viewer: 6,
  top: 4,
}

let server: Awaited<ReturnType<typeof servePages>>
test.beforeAll(async () => {
  server = await servePages(here('page'))
})
test.afterAll(() => server.close())

for (const [width, height] of [
  [1280, 720],
  [2560, 720],
  [800, 600],
  [360, 780],
]) {
  test.describe(`on a screen of ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } })

    test('a long title and 500 long rows stay on the screen', async ({ page }) => {
      await page.goto(server.url)
      const rows = Array.from({ length: 500 }, (_, i) => ['Игрок '.repeat(90), '#ffffff', 500 - i])
      const { panel, ink } = await page.evaluate(
        (board) => ({ ...paint(board), ink: inkBounds(context) }),
        { title: 'W'.repeat(900), rows, viewer: 499 },
      )
      const margin = height / 100
      expect(ink.right).toBe(Math.round(width - margin))
      expect(ink.left).toBe(Math.round(margin))
      expect(ink.bottom).toBeLessThanOrEqual(Math.ceil(height - margin))
      expect(panel.texts.slice(-3).map(({ text }) => text.at(-1))).toEqual(['0', '…', '1'])
    })
  })
}

test("a player's icon and name are painted in their colour", async ({ page }) => {
  await page.goto(server.url)
  const { panel, ink } = await page.evaluate(() => ({
    ...paint({ title: 'Kills', rows: [['HHHH', '#00ff00', 3]] }),
    ink: inkBounds(context, ([r, g, b]) => g > r + 100 && g > b + 100),
  }))
  const name = panel.texts.find(({ text }) => text === 'HHHH')
  expect(Math.abs(ink.left - panel.icons[0].x)).toBeLessThan(3)
  expect(Math.abs(ink.right - name.x - name.width)).toBeLessThan(3)
})

test.describe("the README's picture", () => {
  test.use({ deviceScaleFactor: 2 })

  test('shows the board below a timer; PICTURES=1 saves it', async ({ page }) => {
    await page.goto(server.url)
    const alone = await page.evaluate((board) => paint(board), match)
    const { panel, below } = await page.evaluate((board) => paint(board), { ...match, timer: true })
    expect(alone.panel.y).toBe(below.y)
    expect(panel.y).toBeCloseTo(below.y + below.height + 4.8)
    const clip = { x: 960, y: 22, width: 320, height: 200 }
    if (process.env.PICTURES) await page.screenshot({ clip, path: here('../panel.png') })
  })
})
