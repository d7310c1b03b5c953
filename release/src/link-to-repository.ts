// Run before publishing. npm refuses provenance for a package that does not name its repository,
// and it cannot follow a README's links to other files of that repository.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { replaceLocalLinks } from '../../tooling/markdown-links'

function fromWorkflow(name: string): string {
  const value = process.env[name]
  if (!value) throw new Error(`${name} is not set. The Release workflow sets it`)
  return value
}

const repository = `${fromWorkflow('GITHUB_SERVER_URL')}/${fromWorkflow('GITHUB_REPOSITORY')}`
const commit = fromWorkflow('GITHUB_SHA')

/** The address of a file as it is in this release. Pictures need the file itself, not its page. */
function addressOf(file: string): string {
  return `${repository}/${/\.(png|svg)$/.test(file) ? 'raw' : 'blob'}/${commit}/${file}`
}

for (const folder of readdirSync('packages')) {
  const directory = `packages/${folder}`
  const manifest = JSON.parse(readFileSync(`${directory}/package.json`, 'utf8'))
  if (manifest.private) continue
  manifest.repository = { type: 'git', url: `git+${repository}.git`, directory }
  manifest.homepage = addressOf(`${directory}/README.md`)
  manifest.bugs = `${repository}/issues`
  writeFileSync(`${directory}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`)

  const readme = readFileSync(`${directory}/README.md`, 'utf8')
  const linked = replaceLocalLinks(readme, (target) => addressOf(posix.join(directory, target)))
  writeFileSync(`${directory}/README.md`, linked)
}
