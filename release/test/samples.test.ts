import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { samplesIn } from './markdown'
import { bin, packages, root, run, writeFiles } from './workspace'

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

// Inside this package, so that the samples find the built packages and the engines.
const folder = join(root, 'release/dist/samples')

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true })
  writeFiles(folder, {
    ...Object.fromEntries(samples.map(({ file, blocks }) => [file, blocks.join('\n')])),
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        target: 'ES2023',
        module: 'preserve',
        moduleDetection: 'force',
        jsx: 'react-jsx',
        types: ['node'],
        skipLibCheck: true,
        noEmit: true,
      },
    },
  })
})

test('every sample type-checks', async () => {
  expect((await run(folder, bin('tsc'))).stdout).toBe('')
})

test.each(samples.filter(({ runs }) => runs).map(({ file }) => file))('%s runs', async (file) => {
  expect((await run(folder, bin('tsx'), file)).stderr).toBe('')
})
