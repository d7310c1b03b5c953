import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { SourceReader } from '../layers/sources'
import { openMap } from '../map'
import { openFolder } from '../node'

const mapFile = /^war3map(misc\.txt|skin\.txt|\.wts|\.w3i|(skin)?\.w3[uq])$/i

/** Opens a folder, a map, or one of a map's files, as a source. */
export function openPath(path: string, encoding: string | undefined): SourceReader {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error(`${path}: there is no such file or folder`)
  if (stats.isDirectory()) return openDataFolder(path, encoding)
  const bytes = readFileSync(path)
  const name = basename(path).toLowerCase()
  if (!mapFile.test(name)) return openMap(bytes, { file: path, encoding })
  return {
    read: (asked) => (asked.toLowerCase() === name ? bytes : undefined),
    locate: () => path,
    encoding,
  }
}

/**
 * Refuses a folder with no game data. It is probably the wrong one, and would give only defaults.
 */
function openDataFolder(path: string, encoding: string | undefined): SourceReader {
  const folder = openFolder(path, { encoding })
  if (folder.list('').some((name) => /^(units$|ui$|war3map)/i.test(name))) return folder
  throw new Error(`${path}: not a game folder or a map: it has no Units, UI or war3map files`)
}
