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
const licences = {
  'mdx-m3-viewer-th': 'node_modules/mdx-m3-viewer-th/LICENSE',
  "StormLib, from which mdx-m3-viewer's explode.js comes": 'licences/StormLib.txt',
  pako: 'node_modules/pako/LICENSE',
  'zlib, from which pako comes': 'node_modules/pako/lib/zlib/README',
}

async function writeLicences(): Promise<void> {
  const notices = Object.entries(licences).map(
    async ([name, path]) => `# ${name}\n\n${await readFile(path)}`,
  )
  await writeFile('dist/THIRD-PARTY-LICENSES.txt', (await Promise.all(notices)).join('\n'))
}

export default {
  ...library,
  entry: { ...entries, cli: 'src/cli/index.ts' },
  dts: { ...(library.dts as object), entry: entries },
  onSuccess: writeLicences,
} satisfies Options
