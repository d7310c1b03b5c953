import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { SourceReader } from '../layers/sources'
import { innerPath } from '../parsers/paths'
import { DataError } from '../problems'

/** A folder as a source for `GameData`. */
export interface FolderSource extends Required<SourceReader> {
  /** A file's bytes, or `undefined` if there is none or the path leads out of the folder. */
  read(path: string): Uint8Array | undefined
}

/**
 * Opens a game folder or an unpacked map. Either slash and any letter case find a file, on every
 * system. Nothing is cached, so a new `GameData` sees the files as they are then.
 *
 * @example
 * ```ts
 * new GameData([openFolder('game'), openFolder('maps/arena')])
 * ```
 */
export function openFolder(folder: string | URL): FolderSource {
  const root = folder instanceof URL ? fileURLToPath(folder) : folder
  const statOf = (path: string): ReturnType<typeof statSync> =>
    statSync(path, { throwIfNoEntry: false })
  const namesIn = (path: string): string[] =>
    statOf(path)?.isDirectory() ? readdirSync(path).sort() : []
  if (!statOf(root)?.isDirectory()) throw new DataError({ file: root, line: 0 }, 'not a folder')

  /** Every spelling on the disk, the exact one first: a folder may hold both `UI` and `ui`. */
  function spellings(path: string): string[] {
    const parts = innerPath(path)?.split('/').filter(Boolean)
    let found = parts ? [root] : []
    for (const part of parts ?? []) {
      found = found.flatMap((parent) =>
        namesIn(parent)
          .filter((name) => name.toLowerCase() === part.toLowerCase())
          .sort((a, b) => Number(b === part) - Number(a === part))
          .map((name) => join(parent, name)),
      )
    }
    return found
  }
  const fileAt = (path: string): string | undefined =>
    spellings(path).find((file) => statOf(file)?.isFile())

  /** `GameData` locates each file straight after reading it. */
  let lastRead: { path: string; file: string | undefined } | undefined
  return {
    read(path): Uint8Array | undefined {
      const file = fileAt(path)
      lastRead = { path, file }
      return file === undefined ? file : readFileSync(file)
    },
    list: (path) => spellings(path).flatMap(namesIn),
    locate: (path) => (lastRead?.path === path ? lastRead.file : fileAt(path)) ?? path,
  }
}
