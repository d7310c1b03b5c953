import { show } from '@rtskit/common/checks'
import { dialects } from '../parsers/ini-dialects'
import { readLines } from '../parsers/ini-lines'
import type { Input } from '../parsers/input'
import type { ParseContext } from '../parsers/parse-context'
import { plainName, type Table } from './table'

interface Section {
  readonly keys: string[]
  readonly values: string[]
  readonly lines: number[]
}

/**
 * Reads each section of an INI file as a table of one row. The section's name is its id, unless it
 * has an `id` or `research` key. A section that is named after a known research is that research.
 */
export function iniTables(
  input: Input,
  context: ParseContext,
  isResearch: (id: string) => boolean,
): Table[] {
  const text = context.lines(input)
  const entries = readLines(text, dialects.ordinary, context)
  const { sections, headers } = entries
  context.failOnNote()
  const names = [...sections.keys()]
  const found: Section[] = []
  for (let at = 0; at < headers.length; at += 2) {
    const [section = 0, line = 0] = headers.slice(at, at + 2)
    const name = names[section] as string
    const first = found[section]?.lines[0]
    if (first)
      context.fail(line, `the section ${show(name)} is repeated; it is also at line ${first}`)
    found[section] = { keys: [isResearch(name) ? 'research' : 'id'], values: [name], lines: [line] }
  }
  if (found.length === 0) context.fail(1, 'there is no [section]')
  for (let at = 0; at < entries.count; at++) {
    const key = entries.keyAt(at)
    const line = entries.lineAt(at)
    const section =
      found[entries.sectionAt(at)] ?? context.fail(line, `${show(key)} is above any [section]`)
    section.keys.push(key)
    section.values.push(entries.itemsAt(at)?.join(', ') ?? entries.valueAt(at))
    section.lines.push(line)
  }
  return found.map(({ keys, values: row, lines }) => {
    const hasOwnId = keys.some((key, at) => at > 0 && /^(id|research)$/.test(plainName(key)))
    if (hasOwnId) keys[0] = ''
    const lineOf = (_: number, column: number): number => lines[column] as number
    return { file: context.file, format: 'ini', rows: [keys, row], lineOf }
  })
}
