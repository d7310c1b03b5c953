import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { matchMaker } from '@colyseus/core'
import { type BrowserContext, test as base, type Page } from '@playwright/test'
import { build } from 'vite'
import { content, ruleset } from '../src/node/game-files'
import { defaultWaits } from '../src/server/room'
import { type RunningServer, startServer } from '../src/server/server'
import { startMatch } from '../src/sim/match'
import { fillSeats } from '../src/sim/setup'
import { expectToFit } from './fit'
import { expect } from './fixtures'
import { openRelay } from './relay'

const root = fileURLToPath(new URL('..', import.meta.url))
const markup = '<img src=x onerror=a()>'

const settings = {
  speed: 1,
  maxRooms: 10,
  maxRoomsPerAddress: 1,
  waits: { ...defaultWaits, standInMs: 3000 },
  startMatch: (names) => startMatch(content, { seed: 1, seats: fillSeats(names, 4), ruleset }),
}

/** `visit` opens an address in a browser profile of its own, or in a new tab of the one given. */
const test = base.extend<{ visit(url: string, profile?: BrowserContext): Promise<Page> }>({
  visit: async ({ browser }, use) => {
    const errors: string[] = []
    await use(async (url, profile) => {
      profile ??= await browser.newContext({ viewport: { width: 1000, height: 600 } })
      const page = await profile.newPage()
      page.setDefaultTimeout(45_000)
      page.on('pageerror', (error) => errors.push(error.message))
      await page.goto(url)
      return page
    })
    await Promise.all(browser.contexts().map((profile) => profile.close()))
    await Promise.all(matchMaker.disconnectAll())
    settings.speed = 1
    expect(errors).toEqual([])
  },
})

let server: RunningServer
test.beforeAll(async () => {
  await build({ root, logLevel: 'warn' })
  server = await startServer({ host: '127.0.0.1', port: 0, settings })
})
test.afterAll(() => server.close())

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
const alert = (page: Page) => page.getByRole('alert').filter({ hasText: /./ })
const seats = (page: Page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem')
const ownSeat = (page: Page) => page.locator('[aria-current=true]')
const linkOf = (page: Page) => page.getByLabel('Send this link').inputValue()
const shoot = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) })

async function enter(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
  return page
}

/** Ann has created a room over a direct connection, and Bo has joined it through a relay. */
async function gather(visit, boName = 'Bo') {
  const ann = await enter(await visit(`${server.url}?graphics=low`), 'Ann')
  const link = await linkOf(ann)
  const relay = await openRelay(server.url)
  const bo = await enter(await visit(link.replace(server.url, relay.url)), boName)
  await expect(seats(bo)).toHaveText(['Ann', boName, 'Computer', 'Computer'])
  return { ann, bo, link, relay }
}

test.describe('the lobby', () => {
  test('tells a mistyped link from a closed room, and leads on from both', async ({ visit }) => {
    const { ann, link } = await gather(visit)
    const lost = await visit(link.slice(0, -1))
    await expect(alert(lost)).toContainText('mistyped')
    await shoot(lost, 'mistyped')

    await Promise.all(matchMaker.disconnectAll())
    await expect(alert(ann)).toHaveText('This room has closed.')
    await expect(seats(ann)).toHaveCount(0)
    await expect(alert(await enter(await visit(link), 'Cy'))).toHaveText('This room has closed.')
    await ann.getByRole('link', { name: 'New room' }).click()
    await expect(ownSeat(await enter(ann, 'Ann'))).toHaveText('Ann')
  })

  test('refuses a bad or taken name, and a room past the limit', async ({ visit }) => {
    const ann = await enter(await visit(server.url), '  ')
    await expect(alert(ann)).toContainText('A name needs')
    const bo = await enter(await visit(await linkOf(await enter(ann, 'Ann'))), 'ann')
    await expect(alert(bo)).toContainText('That name is taken')
    await shoot(bo, 'taken')
    await expect(ownSeat(await enter(bo, 'Bo'))).toHaveText('Bo')
    await expect(alert(await enter(await visit(server.url), 'Cy'))).toContainText('limit of open')
  })

  test('gives a closed tab its own seat back, and no other', async ({ visit }) => {
    const ann = await enter(await visit(server.url), 'Ann')
    const link = await linkOf(ann)
    const profile = ann.context()
    const bo = await visit(link, profile)
    await expect(button(bo, 'Continue as Ann')).toBeEnabled()
    await expect(ownSeat(await enter(bo, 'Bo'))).toHaveText('Bo')
    await bo.close()
    await expect(seats(ann).nth(1)).toHaveText('Bo away')
    await expect(ownSeat(await visit(link, profile))).toHaveText('Bo')

    const third = await visit(link, profile)
    await button(third, 'Continue as Ann').click()
    await expect(alert(ann)).toContainText('another tab')
    await button(ann, 'Play here').click()
    await expect(ownSeat(ann)).toHaveText('Ann')
  })

  test('asks again after an unanswered request, and gives up on a dead server', async ({
    visit,
  }) => {
    const relay = await openRelay(server.url)
    const ann = await visit(relay.url)
    await ann.clock.install()
    await ann.route('**/matchmake/**', () => {}, { times: 1 })
    await expect(alert(await enter(ann, 'Ann'))).toHaveText('Connecting…')
    await expect(ownSeat(ann)).toHaveText('Ann')

    relay.state = 'silent'
    await ann.clock.runFor(7000)
    await expect(alert(ann)).toContainText('Reconnecting')
    await expect(button(ann, 'Start the match')).toBeDisabled()
    await ann.clock.runFor(40_000)
    await expect(alert(ann)).toHaveText('The game server does not answer.')
    relay.state = 'up'
    await button(ann, 'Try again').click()
    await expect(ownSeat(ann)).toHaveText('Ann')
  })

  test('takes two clicks on Start over a slow line as one', async ({ visit }) => {
    const relay = await openRelay(server.url)
    const ann = await enter(await visit(`${relay.url}?graphics=low`), 'Ann')
    await button(ann, 'Start the match').waitFor()
    relay.delayMs = 1000
    await button(ann, 'Start the match').dblclick()
    await button(ann, 'Start the match').dispatchEvent('click')
    await button(ann, 'Begin').click()
    expect(await alert(ann).count()).toBe(0)
  })

  test('does not lose the match to a short drop', async ({ visit }) => {
    const { ann, bo, relay } = await gather(visit)
    relay.cut()
    await expect(seats(ann).nth(1)).toHaveText('Bo away')
    await shoot(ann, 'lobby')
    await button(ann, 'Start the match').click()
    await button(ann, 'Begin').waitFor()
    relay.state = 'up'
    await expect(bo.getByRole('list', { name: 'Allies' })).toContainText('Ann')
  })
})

test('the lobby and a match of four fit a phone', async ({ visit, browser }) => {
  const viewport = { width: 390, height: 664 }
  const phone = await browser.newContext({ viewport, hasTouch: true, isMobile: true })
  const ann = await visit(`${server.url}?graphics=low`, phone)
  await expectToFit(ann, 'door')
  const bo = await enter(
    await visit(await linkOf(await enter(ann, 'Ann'))),
    'Bo Wolfeschlegelsteinhau',
  )
  await ownSeat(bo).waitFor()
  await bo.close()
  await expect(seats(ann).nth(1)).toContainText('away')
  await expectToFit(ann, 'lobby')
  for (const name of ['Start the match', 'Begin', 'Team']) await button(ann, name).tap()
  await expect(ann.getByText('Away: computer plays')).toBeVisible()
  await expectToFit(ann, 'team')
})

test('a player who drops, reloads or closes the tab comes back to the same view', async ({
  visit,
}) => {
  test.setTimeout(240_000)
  const { ann, bo, link, relay } = await gather(visit, markup)
  await button(ann, 'Start the match').click()
  for (const page of [ann, bo]) await button(page, 'Begin').click()
  const allies = ann.getByRole('list', { name: 'Allies' })
  await expect(allies).toContainText(markup)
  await bo.getByRole('switch', { name: 'Share control with Ann' }).click()
  await expect(ann.getByTitle(/^Gold: \d+/)).toBeVisible()

  const selection = (page: Page) => page.getByRole('region', { name: 'Selection' })
  await bo.keyboard.press('b')
  await bo.keyboard.press('Shift+Digit1')
  await bo.getByLabel('Minimap').click({ position: { x: 20, y: 20 } })
  const expectSameView = async (page: Page) => {
    await expect(selection(page)).toContainText('Longhouse')
    await expect(button(page, 'Settler')).toBeVisible()
    // A camera that had gone home would have the Longhouse here.
    await page.mouse.click(500, 280)
    await expect(selection(page)).toBeHidden()
    await page.keyboard.press('Digit1')
    await expect(selection(page)).toContainText('Longhouse')
  }

  relay.cut()
  await expect(alert(bo)).toContainText('Reconnecting')
  await expect(ann.getByRole('log')).toContainText(`The computer is playing for ${markup}.`)
  await expect(allies).toContainText('Away: computer plays')
  await shoot(ann, 'away')
  relay.state = 'up'
  await expect(allies).not.toContainText('Away')
  await expect(bo.getByText('Reconnecting')).toBeHidden()
  await expectSameView(bo)
  await bo.reload()
  await expectSameView(bo)
  await bo.close()
  await expect(allies).toContainText('Away')
  const back = await visit(bo.url(), bo.context())
  await expectSameView(back)
  await expect(alert(await enter(await visit(link), 'Cy'))).toHaveText('This match has begun.')

  await back.keyboard.press('m')
  await Promise.all(matchMaker.disconnectAll())
  await back.getByRole('dialog', { name: 'Disconnected' }).getByText('New room').hover()
  await shoot(back, 'closed')
})

test('after a match, the replay downloads each time, and the room plays again', async ({
  visit,
}) => {
  test.setTimeout(240_000)
  const { ann, bo } = await gather(visit)
  // Neither of them builds an army.
  settings.speed = 100
  await button(ann, 'Start the match').click()
  for (const page of [ann, bo]) {
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible({ timeout: 120_000 })
  }
  const downloadReplay = async () => {
    const download = bo.waitForEvent('download')
    await button(bo, 'Download the replay').click()
    return (await download).path()
  }
  await downloadReplay()
  const sim = ['--import=tsx', '--conditions=@rtskit/source', `${root}src/node/sim.ts`]
  const summary = execFileSync(process.execPath, [...sim, '--replay', await downloadReplay()])
  expect(JSON.parse(String(summary)).result).toBe('defeat')

  settings.speed = 1
  await button(bo, 'Play again').click()
  await expect(seats(bo)).toHaveText(['Ann at the result', 'Bo', 'Computer', 'Computer'])
  await shoot(bo, 'again')
  await button(bo, 'Start the match').click()
  for (const page of [ann, bo]) await button(page, 'Begin').click()
})
