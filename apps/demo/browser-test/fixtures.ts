import { fileURLToPath } from 'node:url'
import { test as base, expect as baseExpect } from '@playwright/test'
import { servePages } from '../../../tooling/serve-pages'
import { Player } from './player'

/** With software WebGL on a busy machine, one frame can take seconds. */
export const expect = baseExpect.configure({ timeout: 30_000 })

/** Any error in the console fails a test. */
export const test = base.extend<{ player: Player }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
    async ({}, use) => {
      const server = await servePages(fileURLToPath(new URL('..', import.meta.url)))
      await use(server.url)
      await server.close()
    },
    { scope: 'worker' },
  ],
  page: async ({ page }, use) => {
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await use(page)
    expect(errors).toEqual([])
  },
  /** At the briefing of a new match. */
  player: async ({ page, site }, use) => {
    const player = new Player(page)
    await player.open(`${site}?seed=1&graphics=low`)
    await use(player)
  },
})
