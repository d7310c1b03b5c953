import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Options } from 'tsup'

const packages = fileURLToPath(new URL('../packages/', import.meta.url))

/** Workspace modules that are bundled into whichever package imports them. */
const bundled: Record<string, string> = {
  ...Object.fromEntries(
    readdirSync(`${packages}common/src`).map((folder) => [
      `@rtskit/common/${folder}`,
      `${packages}common/src/${folder}/index.ts`,
    ]),
  ),
  // A package may bundle another package's constants, but never its classes.
  '@rtskit/economy': `${packages}economy/src/presets.ts`,
  '@rtskit/production-queue': `${packages}production-queue/src/rules/warcraft.ts`,
  '@rtskit/texttag/presets': `${packages}texttag/src/presets/styles.ts`,
}

/** The tsup configuration of a published package. `entry` maps each output name to its source. */
export function packageBuild(entry: Record<string, string>): Options {
  const paths = Object.fromEntries(Object.entries(bundled).map(([name, file]) => [name, [file]]))
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    clean: true,
    sourcemap: true,
    // Without it, each CommonJS entry gets its own copy of a class.
    splitting: true,
    dts: { compilerOptions: { ignoreDeprecations: '6.0', paths } },
    esbuildOptions(options): void {
      options.alias = bundled
    },
  }
}
