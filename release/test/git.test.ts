import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import {
  createProject,
  entries,
  exportsOf,
  npmInstall,
  packages,
  pnpm,
  readJson,
  root,
  run,
  writeFiles,
} from './workspace'

// These install the last commit, not the working tree.
const commit = (await run(root, 'git', 'rev-parse', 'HEAD')).stdout
const url = `git+${pathToFileURL(join(root, '.')).href.replace(/\/$/, '')}#${commit}`

test('pnpm installs one package from git', async () => {
  const project = createProject()
  const specifier = `${url}&path:/packages/economy`
  writeFiles(project, {
    'pnpm-workspace.yaml': { allowBuilds: { [`@rtskit/economy@${specifier}`]: true } },
  })
  await pnpm(project, 'add', specifier)
  expect(readdirSync(join(project, 'node_modules/@rtskit'))).toEqual(['economy'])
  const { esm, cjs } = await exportsOf(project, ['@rtskit/economy'])
  expect([esm[0], cjs[0]]).toEqual(Array(2).fill(expect.arrayContaining(['Economy'])))
})

test('the root depends on whatever its packages do', () => {
  const needed = Object.assign({}, ...packages.map(({ manifest }) => manifest.dependencies))
  expect(readJson(root, 'package.json').dependencies).toEqual(needed)
})

test('npm installs the root from git, as rtskit/economy and the rest', async () => {
  const project = createProject()
  await npmInstall(project, url)
  const needNoEngine = entries.filter((entry) => !/\/(three|three-webgpu|pixi|phaser)$/.test(entry))
  const { esm, cjs } = await exportsOf(
    project,
    needNoEngine.map((entry) => `rtskit/${entry}`),
  )
  expect(esm).not.toContainEqual([])
  expect(cjs).toEqual(esm)
  const { stdout } = await run(project, 'node_modules/.bin/ini-data', '--help')
  expect(stdout).toContain('catalog')
})
