import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { marked } from 'marked'
import { root } from './workspace'

/**
 * A page's TypeScript samples. A fence marked `continued` carries on the one before, and one marked
 * `no-run` needs a browser or the reader's own files.
 */
export function samplesIn(page: string) {
  const samples: { extension: string; runs: boolean; blocks: string[] }[] = []
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), 'utf8')), (token) => {
    if (token.type !== 'code') return
    const [extension = '', mark] = (token.lang ?? '').split(' ')
    if (!/^(tsx?|jsx?|typescript|javascript)$/.test(extension)) return
    if (!extension.match(/^tsx?$/))
      throw new Error(`${page}: mark samples as ts, so they are checked`)
    if (mark === 'continued') samples.at(-1)?.blocks.push(token.text)
    else samples.push({ extension, runs: mark !== 'no-run', blocks: [token.text] })
  })
  return samples
}
