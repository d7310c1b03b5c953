import { createRequire } from 'node:module'

type Parse = (bytes: Buffer) => unknown

interface Archive {
  load(bytes: Uint8Array, readonly: boolean): void
  get(name: string): { bytes(): Uint8Array } | null
  set(name: string, content: Uint8Array): void
  resizeHashtable(size: number): void
  save(): Uint8Array
}

const require = createRequire(import.meta.url)
/** Each of these modules exports one class. */
const mdxPart = (path: string): unknown =>
  Object.values(require(`mdx-m3-viewer-th/dist/cjs/parsers/${path}`))[0]

/** One of mdx-m3-viewer's file classes, as a function. */
function mdx(path: string, binary = false): Parse {
  const File = mdxPart(path) as new () => { load(content: string | Uint8Array): void }
  return (bytes) => {
    const file = new File()
    file.load(binary ? bytes : bytes.toString())
    return file
  }
}

export const MpqArchive = mdxPart('mpq/archive') as new () => Archive

const ini = require('ini')
const jsIni = require('js-ini')
const xlsx = require('xlsx')
const { StringsTranslator } = require('wc3maptranslator')

/** Other readers of each format. Each starts from bytes, as ours do. */
export const peers = {
  ini: {
    'mdx-m3-viewer-th': mdx('ini/file'),
    'js-ini': (bytes) =>
      jsIni.parse(bytes.toString(), { comment: '//', nothrow: true, autoTyping: false }),
    ini: (bytes) => ini.parse(bytes.toString()),
  },
  slk: {
    'mdx-m3-viewer-th': mdx('slk/file'),
    xlsx: (bytes) => xlsx.read(bytes, { type: 'buffer', dense: true }),
  },
  wts: {
    'mdx-m3-viewer-th': mdx('w3x/wts/file'),
    wc3maptranslator: (bytes) => StringsTranslator.warToJson(bytes),
  },
  w3u: { 'mdx-m3-viewer-th': mdx('w3x/w3u/file', true) },
  // No package reads FDF. This takes only the strings, and only from a tidy file.
  fdf: {
    'one regular expression': (bytes) =>
      new Map(
        Array.from(bytes.toString().matchAll(/(\w+)\s+"([^"]*)"/g), ([, key, text]) => [key, text]),
      ),
  },
} satisfies Record<string, Record<string, Parse>>
