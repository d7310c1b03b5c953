import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import type { Diagnostic } from '../errors'
import { type FdfFrame, parseFdf } from '../parsers/fdf'
import { type IniOptions, parseIni } from '../parsers/ini'
import type { ParseOptions } from '../parsers/input'
import { parseMapInfo } from '../parsers/map-info'
import { parseObjectData } from '../parsers/object-data'
import { parseSlk } from '../parsers/slk'
import type { Entry } from '../parsers/values'
import { parseWts } from '../parsers/wts'
import { UsageError } from './usage-error'

/**
 * A file's values. They have no line numbers, so saving the file in another way changes nothing.
 */
export interface Dump {
  readonly content: unknown
  readonly diagnostics: readonly Diagnostic[]
}

type Dumper = (bytes: Uint8Array, options: ParseOptions) => Dump

function byKey(entries: ReadonlyMap<string, Entry>): Record<string, string> {
  return Object.fromEntries([...entries.values()].map(({ key, value }) => [key, value]))
}

function plainFrame({
  type,
  name,
  inherits,
  withChildren,
  properties,
  children,
}: FdfFrame): object {
  return {
    type,
    name,
    inherits,
    withChildren: withChildren || undefined,
    properties: properties.map((property) => [property.name, ...property.args]),
    children: children.map(plainFrame),
  }
}

function objectDumper(format: 'w3u' | 'w3q'): Dumper {
  return (bytes, options) => {
    const { diagnostics, ...content } = parseObjectData(bytes, format, options)
    return { content, diagnostics }
  }
}

function iniDumper(dialect: IniOptions['dialect']): Dumper {
  return (bytes, options) => {
    const { sections, keys, get, diagnostics } = parseIni(bytes, { ...options, dialect })
    const valuesOf = (name: string): object =>
      Object.fromEntries(keys(name).map((key) => [key, get(name, key)]))
    const content = Object.fromEntries(sections.map((name) => [name, valuesOf(name)]))
    return { content, diagnostics }
  }
}

const dumpers: Record<string, Dumper> = {
  ini: iniDumper('ordinary'),
  txt: iniDumper('warcraft'),
  slk(bytes, options): Dump {
    const { ids, row, diagnostics } = parseSlk(bytes, options)
    const content = Object.fromEntries(ids.map((id) => [id, Object.fromEntries(row(id) ?? [])]))
    return { content, diagnostics }
  },
  wts(bytes, options): Dump {
    const { ids, get, diagnostics } = parseWts(bytes, options)
    return { content: Object.fromEntries(ids.map((id) => [id, get(id)])), diagnostics }
  },
  fdf(bytes, options): Dump {
    const { strings, frames, diagnostics } = parseFdf(bytes, options)
    return { content: { strings: byKey(strings), frames: frames.map(plainFrame) }, diagnostics }
  },
  w3i: (bytes, options) => ({ content: parseMapInfo(bytes, options), diagnostics: [] }),
  w3u: objectDumper('w3u'),
  w3q: objectDumper('w3q'),
}

/** The names that `--format` accepts. */
export const formats = Object.keys(dumpers)

/** Parses one file, or standard input if `path` is `-`. */
export function dump(path: string, format: string | undefined, encoding: string | undefined): Dump {
  const name = (format ?? extname(path).slice(1)).toLowerCase()
  const dumper = formats.includes(name) && dumpers[name]
  if (!dumper) throw new UsageError(`give ${path} a --format: one of ${formats.join(', ')}`)
  const isStdin = path === '-'
  return dumper(readFileSync(isStdin ? 0 : path), { file: isStdin ? 'stdin' : path, encoding })
}
