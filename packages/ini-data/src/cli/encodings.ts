import { resolve } from 'node:path'
import { checkEncoding } from '../parsers/encoding'

/** Gives the encoding of a path that is on the command line. */
export type EncodingOf = (path: string) => string | undefined

/** Reads each `--encoding`, which is a name for every file, or `path=name` for one of `paths`. */
export function readEncodings(given: readonly string[], paths: readonly string[]): EncodingOf {
  const byPath = new Map<string, string>()
  let usual: string | undefined
  for (const option of given) {
    const equals = option.lastIndexOf('=')
    const name = option.slice(equals + 1)
    checkEncoding(name, '--encoding')
    const path = option.slice(0, equals)
    if (equals < 0) usual = name
    else if (paths.some((each) => resolve(each) === resolve(path))) byPath.set(resolve(path), name)
    else throw new Error(`--encoding names ${path}, which is not among the files`)
  }
  return (path) => byPath.get(resolve(path)) ?? usual
}
