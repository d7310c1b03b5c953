import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, writeFiles } from './workspace'

/** Writes samples as a strict TypeScript project, and returns its folder. */
export function writeSamples(name: string, samples: { file: string; blocks: string[] }[]) {
  // Inside this package, so that the samples find the built packages and the engines.
  const folder = join(root, 'release/dist', name)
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
  return folder
}
