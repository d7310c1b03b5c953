import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { type Browser, test } from '@playwright/test'
import { build } from 'vite'
import { content, ruleset } from '../src/node/game-files'
import { type RunningServer, startServer } from '../src/server/server'
import { startMatch } from '../src/sim/match'
import { fillSeats } from '../src/sim/setup'
import { expect } from './fixtures'

const root = fileURLToPath(new URL('..', import.meta.url))
const markup = '<img src=x onerror=a()>'

const settings = {
  speed: 1,
  maxRooms: 1,
  startMatch: (names) => startMatch(content, { seed: 1, seats: fillSeats(names, 4), ruleset }),
}

let server: RunningServer
test.beforeAll(async () => {
  await build({ root, logLevel: 'warn' })
  server = await startServer({ host: '127.0.0.1', port: 0, settings })
})
test.afterAll(() => server.close())

/** A second route to the server, which a test can cut to imitate a network failure. */
async function openLine() {
  const sockets: Socket[] = []
  const line = {
    up: true,
    url: '',
    cut() {
      line.up = false
      for (const socket of sockets.splice(0)) socket.destroy()
    },
  }
  const relay = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), '127.0.0.1')
    sockets.push(near, far)
    pipeline(near, far, near, () => {})
    if (!line.up) line.cut()
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  line.url = `http://127.0.0.1:${relay.address().port}/`
  return line
}

/** A page in a browser profile of its own. */
async function visit(browser: Browser, url: string, name: string) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } })
  page.setDefaultTimeout(45_000)
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.goto(url)
  await page.getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
  return { page, errors }
}

test('two pages play one match through a dropped connection and a reload', async ({ browser }) => {
  test.setTimeout(240_000)
  const ann = await visit(browser, `${server.url}?graphics=low`, 'Ann')
  const link = await ann.page.getByLabel('Send this link').inputValue()
  const line = await openLine()
  const bo = await visit(browser, link.replace(server.url, line.url), markup)
  const seats = ann.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')
  await expect(seats).toHaveText(['Ann', markup, 'Computer', 'Computer'])
  await ann.page.screenshot({ path: test.info().outputPath('lobby.png') })

  await ann.page.getByRole('button', { name: 'Start the match' }).click()
  for (const { page } of [ann, bo]) await page.getByRole('button', { name: 'Begin' }).click()
  await expect(ann.page.getByRole('main')).toContainText(markup)

  await bo.page.getByRole('switch', { name: 'Share control with Ann' }).click()
  await expect(ann.page.getByTitle(/^Gold: \d+/)).toBeVisible()
  await ann.page.mouse.click(500, 280)
  await ann.page.getByRole('button', { name: 'Settler', exact: true }).click()
  await expect(ann.page.getByRole('button', { name: 'food 8/12' })).toBeVisible()

  const gold = async () =>
    Number((await bo.page.getByRole('button', { name: /^gold \d/ }).innerText()).match(/\d+/))
  line.cut()
  await expect(bo.page.getByRole('alert').filter({ hasText: 'Reconnecting' })).toBeVisible()
  const before = await gold()
  await bo.page.screenshot({ path: test.info().outputPath('dropped.png') })
  await bo.page.waitForTimeout(2000)
  expect(await gold()).toBe(before)
  line.up = true
  await expect.poll(gold).toBeGreaterThan(before)
  await expect(bo.page.getByText('Reconnecting')).toBeHidden()

  const stranger = await visit(browser, link, 'Cy')
  await expect(stranger.page.getByRole('alert')).toContainText('This match has begun.')
  await stranger.page.close()

  await bo.page.reload()
  await expect.poll(gold).toBeGreaterThan(before)

  // Neither of them builds an army.
  settings.speed = 100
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
  await Promise.all([ann.page.close(), bo.page.close()])
})
