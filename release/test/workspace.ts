import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { execa } from 'execa'
import { afterAll } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

export const packages = readdirSync(join(root, 'packages'))
  .map((folder) => ({ folder, manifest: readJson(root, 'packages', folder, 'package.json') }))
  .filter(({ manifest }) => !manifest.private)

/** Such as `economy` and `economy/hud`. */
export const entries = packages.flatMap(({ folder, manifest }) =>
  Object.keys(manifest.exports)
    .filter((path) => path !== './package.json')
    .map((path) => folder + path.slice(1)),
)

/** A user's shell has none of what the script runner added, apart from the registry's address. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_(?!config_registry)|NODE_PATH)/i.test(
        name,
      ),
  ),
)

export const runWith = (variables: object, cwd: string, command: string, ...args: string[]) =>
  execa(command, args, { cwd, env: { ...env, ...variables }, extendEnv: false })

export const run = (cwd: string, command: string, ...args: string[]) =>
  runWith({}, cwd, command, ...args)

export const bin = (name: string) => join(root, 'node_modules/.bin', name)

export const pnpm = (cwd: string, ...args: string[]) =>
  run(cwd, 'npx', '-y', readJson(root, 'package.json').packageManager, ...args)

export const npmInstall = (cwd: string, ...specifiers: string[]) =>
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specifiers)

/** Packs each package as `<folder>.tgz` in `store`, and returns the paths. */
export async function packAll(store: string) {
  const tarballs = packages.map(({ folder }) => join(store, `${folder}.tgz`))
  for (const [i, { folder }] of packages.entries()) {
    // They are built already, and the samples are reading them.
    const pack = ['pack', '--config.ignore-scripts=true', '--out', tarballs[i]]
    await pnpm(join(root, 'packages', folder), ...pack)
  }
  return tarballs
}

export function writeFiles(folder: string, files: Record<string, string | object>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    writeFileSync(join(folder, path), text)
  }
}

const projects: string[] = []
afterAll(() => {
  for (const folder of projects) rmSync(folder, { recursive: true })
})

/** An empty project outside the checkout. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'rtskit-'))
  projects.push(folder)
  writeFiles(folder, { 'package.json': { private: true, type: 'module' } })
  return folder
}

/** Loads each module both ways, and gives the names that it exports. */
export async function exportsOf(project: string, specifiers: string[]) {
  const script = `
    import { createRequire } from 'node:module'
    // PixiJS reads it on import, and Node 20 has none.
    globalThis.navigator ??= { userAgent: '' }
    const require = createRequire(import.meta.url)
    const names = (module) => Object.keys(module).sort()
    const found = { esm: [], cjs: [] }
    for (const specifier of ${JSON.stringify(specifiers)}) {
      found.esm.push(names(await import(specifier)))
      found.cjs.push(names(require(specifier)))
    }
    console.log(JSON.stringify(found))`
  writeFiles(project, { 'exports.mjs': script })
  return JSON.parse((await run(project, 'node', 'exports.mjs')).stdout)
}
