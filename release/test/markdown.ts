import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { marked } from 'marked'
import { root } from './workspace'

/**
 * The TypeScript fences in some Markdown. One marked `continued` carries on another, which it may
 * name, and one marked `no-run` needs a browser or the reader's own files.
 */
export function fencesIn(markdown: string, place: string) {
  const fences: { extension: string; mark?: string; continues?: string; code: string }[] = []
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== 'code') return
    const [extension = '', mark, continues] = (token.lang ?? '').split(' ')
    if (!/^(tsx?|jsx?|typescript|javascript)$/.test(extension)) return
    if (!extension.match(/^tsx?$/))
      throw new Error(`${place}: mark samples as ts, so they are checked`)
    fences.push({ extension, mark, continues, code: token.text })
  })
  return fences
}

/** A page's samples. A `continued` fence is a further block of the sample before it. */
export function samplesIn(page: string) {
  const samples: { extension: string; runs: boolean; blocks: string[] }[] = []
  for (const { extension, mark, code } of fencesIn(readFileSync(join(root, page), 'utf8'), page)) {
    if (mark === 'continued') samples.at(-1)?.blocks.push(code)
    else samples.push({ extension, runs: mark !== 'no-run', blocks: [code] })
  }
  return samples
}
