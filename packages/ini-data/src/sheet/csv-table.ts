import Papa from 'papaparse'
import type { Input } from '../parsers/input'
import type { ParseContext } from '../parsers/parse-context'
import { countBreaks } from '../parsers/scan-text'
import { failWithoutHeader, findHeader, type IsField, maxTitleRows, sureScore } from './header'
import type { Format, Table } from './table'

const formats: Record<string, Format> = {
  ',': 'commas',
  ';': 'semicolons',
  '\t': 'tabs',
  '|': 'tabs',
}

/** People type `a, "b, c"`, but a quote counts only at the very start of a cell. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text
  return text.replace(new RegExp(`(?<=^|[${delimiter}\n]) *((?:"[^"]*")+)`, 'g'), '$1')
}

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse(withoutSpaceBeforeQuotes(text, delimiter), { delimiter, newline: '\n' })
}

/**
 * The delimiter is the one that splits the header best. Papa Parse's own guess counts cells in the
 * first rows, where a title or decimal commas mislead it.
 */
function findDelimiter(text: string, isField: IsField): string {
  const start = new RegExp(`(?:[\\s,;|]*[^\n]*){0,${2 * maxTitleRows}}`).exec(text)?.[0] ?? ''
  const best = { delimiter: ',', score: 0 }
  for (const delimiter of Object.keys(formats)) {
    const { score } = findHeader(split(start, delimiter).data, isField)
    if (score > best.score) Object.assign(best, { delimiter, score })
    if (score === sureScore) break
  }
  return best.delimiter
}

/** Reads a CSV or TSV file. */
export function csvTables(input: Input, context: ParseContext, isField: IsField): Table[] {
  const text = context.text(input).replace(/\r\n?/g, '\n').trimEnd()
  context.failOnNote()
  const delimiter = findDelimiter(text, isField)
  const { data, errors } = split(text, delimiter)

  /** A quoted cell can hold line breaks, so rows and lines are not the same. */
  function lineOf(row: number, column: number): number {
    const before = [...data.slice(0, row).flat(), ...(data[row]?.slice(0, column) ?? [])].join('')
    return 1 + row + countBreaks(before, 0, before.length)
  }
  const [error] = errors
  if (error) {
    context.fail(
      lineOf(error.row ?? 0, 0),
      'a quoted cell does not end at its closing quote; inside quotes, write a quote twice',
    )
  }
  const header = findHeader(data, isField).row
  if (header < 0) failWithoutHeader(context)
  return [
    {
      file: context.file,
      format: formats[delimiter] as Format,
      rows: data.slice(header),
      lineOf: (row, column) => lineOf(header + row, column),
    },
  ]
}
