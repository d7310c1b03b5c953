import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { samplesIn } from './markdown'
import {
  bin,
  createProject,
  entries,
  exportsOf,
  npmInstall,
  packAll,
  packages,
  pnpm,
  readJson,
  root,
  run,
  writeFiles,
} from './workspace'

const store = createProject()
const tarball = (folder: string) => join(store, `${folder}.tgz`)

beforeAll(() => packAll(store))

describe.each(packages.map(({ folder }) => folder))('%s', (folder) => {
  test('passes publint and are-the-types-wrong', async () => {
    const lint = await run(store, bin('publint'), '--strict', tarball(folder))
    const types = await run(store, bin('attw'), '--profile', 'node16', tarball(folder))
    expect([lint.exitCode, types.exitCode]).toEqual([0, 0])
  })

  test('installs alone with npm, and a sample runs as ESM and as CommonJS', async () => {
    const project = createProject()
    await npmInstall(project, tarball(folder))
    const modules = join(project, 'node_modules')
    expect(readdirSync(join(modules, '@rtskit'))).toEqual([folder])
    expect(
      ['three', 'pixi.js', 'phaser'].filter((name) => existsSync(join(modules, name))),
    ).toEqual([])
    expect(readdirSync(join(modules, '@rtskit', folder))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md']),
    )
    expect(readdirSync(join(modules, '@rtskit', folder, 'dist'))).toEqual(
      expect.arrayContaining(['index.js.map', 'index.cjs.map']),
    )

    // The first sample that imports no sibling.
    const sibling = new RegExp(`from '@rtskit/(?!${folder}['/])`)
    const samples = samplesIn(`packages/${folder}/README.md`).map(({ blocks }) => blocks[0] ?? '')
    const sample = samples.find((code) => !sibling.test(code)) ?? ''
    writeFiles(project, {
      'sample.mjs': sample,
      'sample.cjs': sample.replace(/^import (\{[^}]+\}) from ('.+')$/gm, 'const $1 = require($2)'),
    })
    const { stdout } = await run(project, 'node', 'sample.mjs')
    expect(stdout).not.toBe('')
    expect((await run(project, 'node', 'sample.cjs')).stdout).toBe(stdout)
  })
})

test('texttag installs with npm beside old engines', async () => {
  const project = createProject()
  await npmInstall(project, 'three@0.150.0', 'pixi.js@8.6.0', 'phaser@3.55.2')
  await npmInstall(project, tarball('texttag'))
  expect(readJson(project, 'node_modules/pixi.js/package.json').version).toBe('8.6.0')
  expect(existsSync(join(project, 'node_modules/@rtskit/texttag/dist/overlay.js'))).toBe(true)
})

describe('all seven with pnpm, beside the engines', () => {
  const project = createProject()
  const specifiers = entries.map((entry) => `@rtskit/${entry}`)
  const reexport = (list: string[]) =>
    list.map((specifier, i) => `export * as entry${i} from '${specifier}'`).join('\n')

  beforeAll(async () => {
    const versions = readJson(root, 'release/package.json').devDependencies
    const engines = ['three', '@types/three', 'pixi.js', 'phaser'].map(
      (name) => `${name}@${versions[name]}`,
    )
    await pnpm(project, 'add', ...engines, ...packages.map(({ folder }) => tarball(folder)))
  })

  test('every entry exports the same names as ESM and as CommonJS', async () => {
    const { esm, cjs } = await exportsOf(project, specifiers)
    expect(esm).not.toContainEqual([])
    expect(cjs).toEqual(esm)
  })

  test.each([
    ['nodenext', 'nodenext', ['all.mts', 'all.cts']],
    ['bundler', 'preserve', ['all.mts']],
  ])('strict TypeScript accepts them under %s', async (moduleResolution, module, files) => {
    const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, target: 'ES2022' }
    writeFiles(project, {
      'all.mts': reexport(specifiers),
      'all.cts': reexport(specifiers),
      'tsconfig.json': { compilerOptions: { ...compilerOptions, module, moduleResolution }, files },
    })
    expect((await run(project, bin('tsc'))).stdout).toBe('')
  })

  test('Vite builds every browser entry, with nothing from Node', async () => {
    writeFiles(project, {
      'index.html': '<script type="module" src="main.js"></script>',
      'all.js': reexport(specifiers.filter((specifier) => !specifier.endsWith('/node'))),
      'main.js': "import * as all from './all.js'\nconsole.log(all)",
      'vite.config.js': 'export default { build: { chunkSizeWarningLimit: 5000 } }',
    })
    expect((await run(project, bin('vite'), 'build')).stderr).toBe('')
  })

  test('the ini-data command runs', async () => {
    const { stdout } = await run(project, 'node_modules/.bin/ini-data', '--version')
    expect(stdout).toContain(readJson(root, 'packages/ini-data/package.json').version)
  })
})
