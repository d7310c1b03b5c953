import { readFileSync, statSync } from 'node:fs'
import { ParseContext } from '../parsers/parse-context'
import { readCatalog } from '../sheet'
import type { EncodingOf } from './encodings'
import { UsageError } from './usage-error'

/** Reads sheets from the disk, in order. `resources` has commas between the names. */
export function readSheets(
  paths: readonly string[],
  resources: string | undefined,
  encodingOf: EncodingOf,
): object {
  if (resources === undefined) {
    throw new UsageError('a sheet needs the names of its costs, such as --resources gold,wood')
  }
  const files = paths.map((file) => {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
      throw new Error(`${file}: there is no such file`)
    }
    const bytes = readFileSync(file)
    const encoding = encodingOf(file)
    return [file, encoding ? new ParseContext({ encoding }).decode(bytes) : bytes]
  })
  const names = resources.split(',').flatMap((name) => name.trim() || [])
  return readCatalog(Object.fromEntries(files), { resources: names })
}
