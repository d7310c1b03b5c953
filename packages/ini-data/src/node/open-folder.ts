import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { KnownKeys } from '@rtskit/common/checks'
import { checkOptions } from '../check-options'
import { DataError } from '../errors'
import type { SourceReader } from '../layers/sources'
import { innerPath } from '../parsers/paths'

/** The options of `openFolder`. */
export interface FolderOptions {
  /** The encoding of its text, such as `'gbk'`. Default: the one given to `GameData`. */
  readonly encoding?: string | undefined
}

const optionKeys: KnownKeys<FolderOptions> = { encoding: 'string' }

/** A folder as a source for `GameData`. */
export interface FolderSource extends SourceReader {
  /** The names in a folder. */
  list(folder: string): readonly string[]
  /** A file's path on the disk. */
  locate(path: string): string
  /** A file's bytes, or `undefined` if there is none or the path leads out of the folder. */
  read(path: string): Uint8Array | undefined
}

/** One folder on the disk, with the names in it by their lower-case form. */
interface Listing {
  readonly folder: string
  readonly names: ReadonlyMap<string, string[]>
}

const statOf = (path: string): ReturnType<typeof statSync> =>
  statSync(path, { throwIfNoEntry: false })

const namesIn = (path: string): string[] =>
  statOf(path)?.isDirectory() ? readdirSync(path).sort() : []

function listingOf(folder: string): Listing {
  const names = new Map<string, string[]>()
  for (const name of namesIn(folder)) {
    const lower = name.toLowerCase()
    names.set(lower, [...(names.get(lower) ?? []), name])
  }
  return { folder, names }
}

/** The paths of a name in any letter case, the exact one first. A folder may hold `UI` and `ui`. */
function pathsOf(name: string, listings: readonly Listing[]): string[] {
  return listings.flatMap(({ folder, names }) =>
    [...(names.get(name.toLowerCase()) ?? [])]
      .sort((a, b) => Number(b === name) - Number(a === name))
      .map((found) => join(folder, found)),
  )
}

/**
 * Opens a game folder or an unpacked map. Either slash and any letter case find a file, on every
 * system. Each new `GameData` sees the files as they are then.
 *
 * @returns A source for `GameData`.
 * @example
 * ```ts no-run
 * import { GameData } from '@rtskit/ini-data'
 * import { openFolder } from '@rtskit/ini-data/node'
 *
 * new GameData([openFolder('game'), openFolder('maps/arena')])
 * ```
 */
export function openFolder(folder: string | URL, options: FolderOptions = {}): FolderSource {
  checkOptions(options, optionKeys)
  const root = folder instanceof URL ? fileURLToPath(folder) : folder
  if (!statOf(root)?.isDirectory()) throw new DataError({ file: root, line: 0 }, 'not a folder')

  function spellings(path: string): string[] {
    const parts = innerPath(path)?.split('/').filter(Boolean)
    return parts?.reduce((found, part) => pathsOf(part, found.map(listingOf)), [root]) ?? []
  }

  /** The folder of the last file asked for. Listing it again for each file would be quadratic. */
  let lastFolder: { path: string; listings: Listing[] } | undefined
  function fileAt(path: string): string | undefined {
    const inner = innerPath(path)
    if (!inner) return undefined
    const { dir, base } = posix.parse(inner)
    const findIn = (listings: Listing[]): string | undefined =>
      pathsOf(base, listings).find((file) => statOf(file)?.isFile())
    const known = lastFolder?.path === dir && findIn(lastFolder.listings)
    if (known) return known
    lastFolder = { path: dir, listings: spellings(dir).map(listingOf) }
    return findIn(lastFolder.listings)
  }

  /** `GameData` calls `locate` right after each `read`, so the path is kept. */
  let lastRead: { path: string; file: string | undefined } | undefined
  return {
    encoding: options.encoding,
    read(path): Uint8Array | undefined {
      const file = fileAt(path)
      lastRead = { path, file }
      return file === undefined ? file : readFileSync(file)
    },
    list: (path) => spellings(path).flatMap(namesIn),
    locate: (path) => (lastRead?.path === path ? lastRead.file : fileAt(path)) ?? (path || root),
  }
}
