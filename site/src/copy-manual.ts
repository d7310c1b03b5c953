import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { replaceLocalLinks } from '../../tooling/markdown-links'
import { findPages, root } from './pages'

const { basename, dirname, join, relative } = posix

/** Puts a package's live example, if it has one, before the first section of its guide. */
function withLiveExample(text: string, page: string): string {
  const name = basename(page, '.md')
  if (!page.startsWith('packages/') || !existsSync(`${root}site/live/${name}.ts`)) return text
  const section = [
    '## Try it',
    `<LiveExample name="${name}" />`,
    '::: details The code of this example',
    `<<< ../../../live/${name}.ts`,
    ':::',
  ].join('\n\n')
  return text.replace(/^## /m, `${section}\n\n## `)
}

/** Copies the manual and its pictures into `folder`, and makes its links fit their new places. */
export function copyManual(folder: string): void {
  const pages = findPages()
  for (const [source, page] of pages) {
    const text = replaceLocalLinks(readFileSync(root + source, 'utf8'), (target) => {
      const file = join(dirname(source), target)
      if (!existsSync(root + file))
        throw new Error(`${source} links to ${target}, which is missing`)
      if (!pages.has(file)) cpSync(root + file, join(folder, 'files', file))
      return `./${relative(dirname(page), pages.get(file) ?? join('files', file))}`
    })
    mkdirSync(dirname(join(folder, page)), { recursive: true })
    writeFileSync(join(folder, page), withLiveExample(text, page))
  }
}
