import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { DataError } from '../src'

export const fixtures = fileURLToPath(new URL('fixtures/', import.meta.url))

export const fixture = (path: string) => readFileSync(join(fixtures, path))

/** Every file under a folder, by its path from there. */
export function filesIn(folder: string): Record<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  )
}

/** A small game: `pike`, `camp`, `fort`, the hero `Lord` and the research `edge`. */
export const game = filesIn(join(fixtures, 'game'))

/** Diagnostics as `line: message`. */
export const notes = ({ diagnostics }) => diagnostics.map((d) => `${d.line}: ${d.message}`)

/** The `DataError` that an action throws. */
export function failure(action: () => unknown): DataError {
  try {
    action()
  } catch (error) {
    if (error instanceof DataError) return error
    throw error
  }
  throw new Error('nothing was thrown')
}
