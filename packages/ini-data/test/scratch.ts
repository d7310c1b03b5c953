import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'tsup'
import { afterAll } from 'vitest'

/** A folder with these files, which is removed after the test file has run. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ini-data-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

/** A file of `src/cli`, built as one script in `folder`. */
export async function buildCommand(folder: string, name = 'index') {
  await build({
    config: false,
    silent: true,
    entry: { command: fileURLToPath(new URL(`../src/cli/${name}.ts`, import.meta.url)) },
    outDir: folder,
    format: 'esm',
    target: 'es2022',
    noExternal: [/./],
    outExtension: () => ({ js: '.mjs' }),
    esbuildOptions(options) {
      options.conditions = ['@rtskit/source']
    },
  })
  return join(folder, 'command.mjs')
}
