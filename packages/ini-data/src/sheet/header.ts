import type { ParseContext } from '../parsers/parse-context'
import { plainName, type Table } from './table'

/** How many rows with something in them may stand above the header. */
export const maxTitleRows = 100

/** Tells whether a plain name is a resource or a field of the catalog. */
export type IsField = (name: string) => boolean

/** The score of a row that has a key and a field of the catalog. No later row can do better. */
export const sureScore = 3

const isKey = (name: string): boolean => name === 'id' || name === 'research'

/**
 * Finds the row that looks most like a header. It must have `id` or `research`. A title may be the
 * word "Research" too, so other known names, and then more cells, make a row more likely.
 */
export function findHeader(rows: Table['rows'], isField: IsField): { row: number; score: number } {
  const best = { row: -1, score: 0 }
  for (
    let row = 0, left = maxTitleRows;
    row < rows.length && left >= 0 && best.score < sureScore;
    row++
  ) {
    const names = (rows[row] ?? []).map((cell = '') => plainName(cell)).filter(Boolean)
    if (names.length > 0) left--
    if (!names.some(isKey)) continue
    const score = names.some(isField) ? sureScore : Math.min(names.length, 2)
    if (score > best.score) Object.assign(best, { row, score })
  }
  return best
}

/** Refuses a file in which `findHeader` found nothing. */
export function failWithoutHeader(context: ParseContext): never {
  return context.fail(
    1,
    `there is no header: a row with a column named id or research, after at most ${maxTitleRows} rows of title`,
  )
}
