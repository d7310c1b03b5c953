import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { isOldNode } from './current-node'
import {
  createProject,
  exportsOf,
  npmInstall,
  packages,
  pnpm,
  readJson,
  root,
  run,
  runWith,
  writeFiles,
} from './workspace'

/** Starts an empty registry on loopback. It knows of no other registry. */
async function startRegistry() {
  const folder = createProject()
  await npmInstall(folder, 'verdaccio@6.10.4')
  const { runServer } = createRequire(join(folder, 'package.json'))('verdaccio')
  const server = await runServer({
    self_path: folder,
    storage: join(folder, 'storage'),
    packages: { '@rtskit/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  return `127.0.0.1:${server.address().port}`
}

// It rehearses the Release workflow on the last commit. Only provenance is left out, because that
// needs GitHub's identity token.
test.skipIf(isOldNode)('a release can be published, and installed by name', async () => {
  const host = await startRegistry()
  const registry = `http://${host}/`
  const npmrc = { '.npmrc': `@rtskit:registry=${registry}\n//${host}/:_authToken=rehearsal\n` }
  const clone = createProject()
  await run(clone, 'git', 'init', '-q', '-b', 'main')
  await run(clone, 'rm', 'package.json')
  await run(clone, 'git', 'pull', '-q', root, 'HEAD')
  writeFiles(clone, npmrc)
  await pnpm(clone, 'install', '--frozen-lockfile')
  expect((await pnpm(clone, 'config', 'get', '@rtskit:registry')).stdout).toBe(registry)
  await pnpm(clone, 'exec', 'changeset', 'version')
  const workflow = {
    GITHUB_SERVER_URL: 'https://git.example',
    GITHUB_REPOSITORY: 'owner/rtskit',
    GITHUB_SHA: 'abc123',
    'npm_config_@rtskit:registry': registry,
  }
  const { packageManager } = readJson(root, 'package.json')
  await runWith(workflow, clone, 'npx', '-y', packageManager, 'run', 'release', '--no-git-tag')

  const project = createProject()
  const names = packages.map(({ manifest }) => manifest.name)
  writeFiles(project, npmrc)
  await npmInstall(project, ...names)
  expect((await exportsOf(project, names)).esm).not.toContainEqual([])
  for (const { folder, manifest } of packages) {
    const installed = join(project, 'node_modules', manifest.name)
    const { version, repository } = readJson(installed, 'package.json')
    expect(version).not.toBe('0.0.0')
    expect(repository).toEqual({
      type: 'git',
      url: 'git+https://git.example/owner/rtskit.git',
      directory: `packages/${folder}`,
    })
    expect(readFileSync(join(installed, 'README.md'), 'utf8')).not.toMatch(/(\]\(|src=")\./)
  }
  expect(readFileSync(join(project, 'node_modules/@rtskit/texttag/README.md'), 'utf8')).toContain(
    'https://git.example/owner/rtskit/raw/abc123/packages/texttag/labels.png',
  )
})
