import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { servePages } from '../../../tooling/serve-pages'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const match = {
  title: 'Match',
  columns: [
    { key: 'kills', title: 'Kills' },
    { key: 'deaths', title: 'Deaths' },
    { key: 'lap', title: 'Best lap', format: 'time' },
  ],
  rows: [
    ['Crimson Host', '#ff6b5e', { kills: 24, deaths: 7, lap: 64_250 }],
    ['Azure Fleet', '#6aa9ff', { kills: 19, deaths: 11, lap: 61_908 }],
    ['Teal Wardens', '#3fe0c0', { kills: 19, deaths: 11 }],
    ['Violet Order', '#c792ff', { kills: 12, deaths: 9, lap: 70_031 }],
    ['Grey March', '#b0b6c0', { kills: 8, deaths: 14 }],
    ['Rose Guard', '#ff8ac8', { kills: 5, deaths: 16 }],
    ['Amber League', '#ffab4a', { kills: 2, deaths: 21, lap: 88_470 }],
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

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test(`on a phone of ${width} × ${height}, columns are readable in every place`, async ({
    page,
  }, info) => {
    await page.setViewportSize({ width, height })
    await page.goto(server.url)
    const rows = match.rows.with(1, ['W'.repeat(200), ...match.rows[1].slice(1)])
    for (const placement of [
      'top-left',
      'top-center',
      'top-right',
      'bottom-left',
      'bottom-right',
    ]) {
      const { panel, below, ink } = await page.evaluate(
        (board) => ({ ...paint(board), ink: inkBounds(context) }),
        { ...match, rows, placement, timer: true },
      )
      const sizes = panel.texts.map(({ font }) => Number.parseFloat(font.split(' ')[1]))
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
      expect(panel.texts.at(-1).text).toBe('1:28.470')
      expect(panel.y < below.y).toBe(placement.startsWith('bottom'))
      expect(Math.min(ink.left, ink.top, width - ink.right, height - ink.bottom)).toBeGreaterThan(0)
      if (process.env.PICTURES) await page.screenshot({ path: info.outputPath(`${placement}.png`) })
    }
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
    const clip = { x: 880, y: 22, width: 400, height: 220 }
    if (process.env.PICTURES) await page.screenshot({ clip, path: here('../panel.png') })
  })
})
