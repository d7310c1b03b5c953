import { parseArgs } from 'node:util'
import { version } from '../../package.json'
import { type Diagnostic, withPlace } from '../errors'
import { GameData } from '../game-data'
import { sheetFormat } from '../sheet/read-catalog'
import { catalogModule } from './catalog-module'
import { dump, formats } from './dump'
import { readEncodings } from './encodings'
import { openPath } from './open-path'
import { readSheets } from './sheets'
import { UsageError } from './usage-error'

/** Where the command writes. */
export interface Output {
  out(text: string): void
  error(line: string): void
}

const help = `Reads a game's spreadsheets, or Warcraft III's data files, and prints JSON.
Problems go to standard error.

Usage:
  ini-data catalog <sheet>... --resources <names>
                                          The units and research in your own sheets
  ini-data catalog <source>...            Warcraft's units, researches and groups
  ini-data rules <source>...              Economy and production rules, and text styles
  ini-data origin <owner.key> <source>... Where a value is set, and what it overrode,
                                          such as Misc.FoodCeiling or hfoo.goldcost
  ini-data dump <file>                    One file's values; - is standard input

A sheet is a .csv, .tsv, .slk or .ini file. A source is a game folder, an unpacked
map, a .w3x or .w3m, or one of a map's files, such as war3mapMisc.txt. Later sheets
and sources win.

Options:
  --resources <names>  The columns of a sheet that are costs, such as gold,wood
  --ts                 For catalog: print a TypeScript module whose names are typed
  --encoding <name>    For files with no byte order mark, such as gbk (default: utf-8).
                       Write <source>=<name> to set it for one source; you may repeat it.
  --format <name>      For dump: ${formats.join(', ')} (default: by extension).
                       txt is Warcraft's kind of INI.
  -h, --help           Show this text
  -v, --version        Show the version

Exit codes: 0 done, 1 a file could not be read or understood, 2 wrong usage.`

const options = {
  encoding: { type: 'string', multiple: true },
  resources: { type: 'string' },
  ts: { type: 'boolean' },
  format: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

/** Turns any error from `parse` into a `UsageError`. */
function asUsage<Result>(parse: () => Result): Result {
  try {
    return parse()
  } catch (error) {
    throw new UsageError((error as Error).message)
  }
}

function origins(data: GameData, name: string): unknown {
  const dot = name.indexOf('.')
  const [owner, key] = dot < 0 ? ['Misc', name] : [name.slice(0, dot), name.slice(dot + 1)]
  const isStrings = /^(strings|errors|framedef)$/i.test(owner)
  const fields = data.unit(owner) ?? data.research(owner)
  const found = (fields ?? (isStrings ? data.strings() : data.misc(owner))).origins(key)
  if (found.length === 0) throw new Error(`no file sets ${owner}.${key}`)
  return found
}

const queries = new Map<string, (data: GameData, name: string) => unknown>([
  ['catalog', (data) => data.catalog()],
  ['origin', origins],
  [
    'rules',
    (data) => ({
      economy: data.economyRules(),
      production: data.productionRules(),
      textStyles: data.textStyles(),
    }),
  ],
])

function answer(args: string[], output: Output): string {
  const report = (diagnostics: readonly Diagnostic[]): void => {
    for (const found of diagnostics) output.error(withPlace(found, found.message))
  }
  const { values, positionals } = asUsage(() =>
    parseArgs({ args, options, allowPositionals: true }),
  )
  if (values.help) return help
  if (values.version) return version
  const { format, resources, ts } = values
  const [command, ...paths] = positionals
  const query = queries.get(command ?? '')
  if (!query && command !== 'dump') {
    throw new UsageError(command ? `there is no command "${command}"` : 'give a command')
  }
  if (query && format !== undefined) throw new UsageError('--format is for dump')
  if (command !== 'catalog' && (ts || resources !== undefined)) {
    throw new UsageError(`--${ts ? 'ts' : 'resources'} is for catalog`)
  }
  const name = command === 'origin' ? paths.shift() : undefined
  const encodingOf = asUsage(() => readEncodings(values.encoding ?? [], paths))
  const print = (content: unknown): string =>
    ts ? catalogModule(content as object) : JSON.stringify(content, undefined, 2)

  if (!query) {
    const [path, extra] = paths
    if (path === undefined || extra !== undefined) throw new UsageError('dump takes one file')
    const { content, diagnostics } = dump(path, format, encodingOf(path))
    report(diagnostics)
    return print(content)
  }
  if (paths.length === 0) {
    throw new UsageError(
      `${command} needs a ${command === 'catalog' ? 'sheet, ' : ''}folder or map`,
    )
  }
  if (command === 'catalog' && (resources !== undefined || paths.some(sheetFormat))) {
    return print(readSheets(paths, resources, encodingOf))
  }
  const data = new GameData(paths.map((path) => openPath(path, encodingOf(path))))
  const content = query(data, name ?? '')
  if (command !== 'origin') report(data.diagnostics)
  if (data.dataSet === 'custom') output.error('ini-data: the map uses the custom data set')
  return print(content)
}

/** Runs the command and returns its exit code. It writes to `out` only if it succeeds. */
export function run(args: string[], output: Output): number {
  try {
    output.out(answer(args, output))
    return 0
  } catch (error) {
    const isUsage = error instanceof UsageError
    output.error(`ini-data: ${(error as Error).message}${isUsage ? ' (see ini-data --help)' : ''}`)
    return isUsage ? 2 : 1
  }
}
