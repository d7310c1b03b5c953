import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { samplesIn } from './markdown'
import { writeSamples } from './sample-project'
import { bin, packages, root, run } from './workspace'

const pages = [
  'README.md',
  ...packages.map(({ folder }) => `packages/${folder}/README.md`),
  ...readdirSync(join(root, 'docs')).flatMap((file) =>
    // The multiplayer page needs a later Node, and has a test of its own.
    file.endsWith('.md') && file !== 'multiplayer.md' ? `docs/${file}` : [],
  ),
]
const samples = pages.flatMap((page) =>
  samplesIn(page).map((sample, i) => ({
    ...sample,
    file: `${page.replaceAll('/', '-')}.${i + 1}.${sample.extension}`,
  })),
)

const folder = writeSamples('samples', samples)

test('every sample type-checks', async () => {
  expect((await run(folder, bin('tsc'))).stdout).toBe('')
})

test.each(samples.filter(({ runs }) => runs).map(({ file }) => file))('%s runs', async (file) => {
  expect((await run(folder, bin('tsx'), file)).stderr).toBe('')
})
