import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { type Browser, test, type WebSocketRoute } from '@playwright/test'
import { build } from 'vite'
import { serve } from '../test/serve'
import { expect } from './fixtures'

const root = fileURLToPath(new URL('..', import.meta.url))
const markup = '<img src=x onerror=a()>'

let server: Awaited<ReturnType<typeof serve>>
test.beforeAll(async () => {
  await build({ root, logLevel: 'warn' })
  server = await serve({ GAME_SPEED: '8' })
})
test.afterAll(() => server.stop())

/** A page in a browser profile of its own, whose line to the server can be cut. */
async function visit(browser: Browser, url: string, name: string) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } })
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  const line = { up: true, sockets: [] as WebSocketRoute[] }
  await page.routeWebSocket(/./, (socket) => {
    if (line.up) line.sockets.push(socket, socket.connectToServer())
    else socket.close()
  })
  await page.goto(url)
  await page.getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
  const cut = async () => {
    line.up = false
    await Promise.all(line.sockets.splice(0).map((socket) => socket.close({ code: 3000 })))
  }
  return { page, errors, line, cut }
}

test('two pages play one match through a dropped connection and a reload', async ({ browser }) => {
  test.setTimeout(240_000)
  const ann = await visit(browser, `${server.url}?graphics=low`, 'Ann')
  const link = await ann.page.getByLabel('Send this link').inputValue()
  const bo = await visit(browser, link, markup)
  const seats = ann.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')
  await expect(seats).toHaveText(['Ann', markup, 'Computer', 'Computer'])
  await ann.page.screenshot({ path: test.info().outputPath('lobby.png') })

  await ann.page.getByRole('button', { name: 'Start the match' }).click()
  for (const { page } of [ann, bo]) await page.getByRole('button', { name: 'Begin' }).click()
  await expect(ann.page.getByRole('main')).toContainText(markup)

  const gold = async () =>
    Number((await bo.page.getByRole('button', { name: /^gold \d/ }).innerText()).match(/\d+/))
  await bo.cut()
  await expect(bo.page.getByRole('alert').filter({ hasText: 'Reconnecting' })).toBeVisible()
  const before = await gold()
  await bo.page.screenshot({ path: test.info().outputPath('dropped.png') })
  await bo.page.waitForTimeout(2000)
  expect(await gold()).toBe(before)
  bo.line.up = true
  await expect.poll(gold).toBeGreaterThan(before)
  await expect(bo.page.getByText('Reconnecting')).toBeHidden()

  const stranger = await visit(browser, link, 'Cy')
  await expect(stranger.page.getByRole('alert')).toContainText('This match has begun.')
  await stranger.page.close()

  await bo.page.reload()
  await expect.poll(gold).toBeGreaterThan(before)

  // Neither of them builds anything.
  for (const { page } of [ann, bo]) {
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible({ timeout: 120_000 })
  }
  const download = bo.page.waitForEvent('download')
  await bo.page.getByRole('button', { name: 'Download the replay' }).click()
  const sim = ['--import=tsx', '--conditions=@rtskit/source', `${root}src/node/sim.ts`]
  const summary = execFileSync(process.execPath, [
    ...sim,
    '--replay',
    await (await download).path(),
  ])
  expect(JSON.parse(String(summary)).result).toBe('defeat')
  expect([...ann.errors, ...bo.errors]).toEqual([])
})
