import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { type CDPSession, chromium, type Page } from '@playwright/test'
import { chromiumOptions } from '../../../tooling/chromium'
import { servePages } from '../../../tooling/serve-pages'
import type { Frames, Run, SceneName } from './page/main'
import type { WorkloadName } from './page/workload'

/** One contender, warmed up. It has its own page, so no other affects its heap or compiled code. */
export interface Runner {
  readonly page: Page
  readonly devtools: CDPSession
  run(run: Run): Promise<Frames>
}

/** A browser and the benchmark's page. */
export interface Lab {
  readonly version: string
  open(scene: SceneName, workload: WorkloadName, size: number): Promise<Runner>
  close(): Promise<void>
}

export async function openLab({ webgpu = false } = {}): Promise<Lab> {
  const server = await servePages(fileURLToPath(new URL('page', import.meta.url)))
  const browser = await chromium.launch(chromiumOptions({ webgpu }))
  // troika takes a font as a file.
  const path = execFileSync('fc-match', ['--format=%{file}', 'Arial:bold'], { encoding: 'utf8' })
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } })
  return {
    version: browser.version(),
    async open(...setting): Promise<Runner> {
      const page = await context.newPage()
      page.on('pageerror', (error) => console.error(setting, error))
      if (setting[0] === 'three.troika') {
        await page.route('**/bold.ttf', (route) => route.fulfill({ path }))
      }
      await page.goto(server.url)
      await page.evaluate((setting) => window.bench.open(...setting), setting)
      const run = (run: Run): Promise<Frames> => page.evaluate((run) => window.bench.run(run), run)
      await run({ least: 3, most: 3000, budget: 600, skipDraws: true, hurried: true })
      if ((await page.evaluate(() => window.bench.coverage())) < 0.002) {
        throw new Error(`${setting.join(', ')} draws nothing`)
      }
      return { page, devtools: await context.newCDPSession(page), run }
    },
    async close(): Promise<void> {
      await browser.close()
      await server.close()
    },
  }
}
