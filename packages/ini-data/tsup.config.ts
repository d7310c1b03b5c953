import { readFile, writeFile } from 'node:fs/promises'
import type { Options } from 'tsup'
import { packageBuild } from '../../tooling/package-build'

const entries = {
  index: 'src/index.ts',
  sheet: 'src/sheet/index.ts',
  map: 'src/map/index.ts',
  node: 'src/node/index.ts',
}
const library = packageBuild(entries)

/** Parts of these are bundled into `/map`, so their licences ship with it. */
const licences = ['mdx-m3-viewer-th/LICENSE', 'pako/LICENSE', 'pako/lib/zlib/README']

async function writeLicences(): Promise<void> {
  const notices = licences.map(
    async (path) => `# ${path}\n\n${await readFile(`node_modules/${path}`)}`,
  )
  await writeFile('dist/THIRD-PARTY-LICENSES.txt', (await Promise.all(notices)).join('\n'))
}

export default {
  ...library,
  entry: { ...entries, cli: 'src/cli/index.ts' },
  dts: { ...(library.dts as object), entry: entries },
  onSuccess: writeLicences,
} satisfies Options
