import { fileURLToPath } from 'node:url'
import { servePages } from '../../../tooling/serve-pages'
import { recipes } from '../src/playground/samples'
import { test as base, expect } from './fixtures'
import { findColor } from './pixels'
import { countDifferences, holdTime, linkTo, playSteps, stageColor } from './playground-page'

const root = fileURLToPath(new URL('..', import.meta.url))
const viewport = { width: 360, height: 240 }

/** The source of each copied program, by its path. */
const programs = new Map<string, string>()

/** Serves each program as the only script of an empty page. */
const programPages = {
  name: 'copied-programs',
  resolveId: (id) => (programs.has(id) ? root + id.slice(1) : undefined),
  load: (id) => programs.get(id.slice(root.length - 1)),
  configureServer(server) {
    server.middlewares.use('/run', (_request, response) => {
      response.setHeader('content-type', 'text/html')
      response.end(`<!doctype html><html lang="en"><link rel="icon" href="data:,">
        <script type="module" src="/copied-${programs.size - 1}.ts"></script>`)
    })
  },
}

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
    async ({}, use) => {
      const server = await servePages(root, { plugins: [programPages] })
      await use(server.url)
      await server.close()
    },
    { scope: 'worker' },
  ],
})

test.use({ viewport })

const designs = {
  ...recipes,
  'every other option': {
    preset: 'gold',
    text: "'\\</script>`\u2028",
    changes: { icon: { name: 'coin' }, cull: 'label', animation: ['bounce', 'squash'] },
    spawning: { once: true, drift: true, lift: 30 },
    textScale: 1.5,
    spread: 1.4,
    speed: 0.5,
  },
}

for (const renderer of ['three', 'webgl', 'overlay', 'canvas']) {
  for (const [name, design] of Object.entries(designs)) {
    test(`${renderer}: the code for ${name} draws what the stage does`, async ({ page, site }) => {
      await holdTime(page)
      // The stage fills the window, as the program's canvas does.
      await page.addInitScript(() => {
        const sheet = new CSSStyleSheet()
        sheet.replaceSync('.stage .show { position: fixed; inset: 0 }')
        document.adoptedStyleSheets = [sheet]
      })
      const picture = async (address) => {
        await page.goto(address)
        await page.locator('canvas').first().waitFor()
        await playSteps(page, 2)
        return page.screenshot()
      }

      const stage = await picture(linkTo(site, { ...design, renderer, count: 12 }))
      await expect(page.getByRole('alert')).toHaveCount(0)
      programs.set(`/copied-${programs.size}.ts`, await page.locator('pre').textContent())
      const program = await picture(`${site}run`)

      const ink = viewport.width * viewport.height - (await findColor(page, stageColor)).count
      expect(ink).toBeGreaterThan(300)
      expect(await countDifferences(page, stage, program)).toBeLessThan(ink / 100)
    })
  }
}
