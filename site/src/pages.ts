import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The repository's folder. */
export const root: string = fileURLToPath(new URL('../..', import.meta.url))

function readmesIn(folder: string): [source: string, page: string][] {
  return readdirSync(join(root, folder))
    .filter((name) => existsSync(join(root, folder, name, 'README.md')))
    .map((name) => [`${folder}/${name}/README.md`, `${folder}/${name}.md`])
}

/** For each Markdown file in the repository that the site shows, its path in the site. */
export function findPages(): Map<string, string> {
  const manual = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'))
  return new Map([
    ['README.md', 'index.md'],
    ...manual.map((file) => [`docs/${file}`, file] as const),
    ...readmesIn('packages'),
    ...readmesIn('examples'),
  ])
}
