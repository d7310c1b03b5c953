import { checkRecord, checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'
import type { Input } from '../parsers/input'
import { ParseContext } from '../parsers/parse-context'
import { CatalogBuilder } from './catalog-builder'
import { Columns } from './columns'
import { csvTables } from './csv-table'
import { iniTables } from './ini-tables'
import { slkTables } from './slk-table'
import type { SheetCatalog } from './types'

/** The options of `readCatalog`. */
export interface SheetOptions<Resource extends string = string> {
  /** The game's resources. A column with one of these names is a cost. */
  readonly resources: readonly Resource[]
  /** For bytes with no byte order mark, such as `'windows-1252'`. Default: `'utf-8'`. */
  readonly encoding?: string | undefined
}

const optionKeys: KnownKeys<SheetOptions> = { resources: 'array', encoding: 'string' }

/** The format that a file's name gives, or `undefined` if it is not a sheet's name. */
export function sheetFormat(file: string): string | undefined {
  return /\.(csv|tsv|slk|ini)$/i.exec(file)?.[1]?.toLowerCase()
}

/**
 * Reads spreadsheets into the `catalog` of a `Production`. Each row is a unit, or a level of a
 * research if the sheet has a `research` column in place of `id`.
 *
 * @param files Each file's text or bytes, by a name that ends in `.csv`, `.tsv`, `.slk` or `.ini`.
 * A later file's cells replace those of an earlier one, and an empty cell changes nothing.
 * @returns The units and research as new, plain data.
 * @throws A `DataError` with the file, line and column of the first thing that it cannot understand.
 * @example
 * ```ts
 * import { readCatalog } from '@rtskit/ini-data/sheet'
 *
 * const catalog = readCatalog({ 'units.csv': 'id,gold,time\ncart,80,1:30' }, { resources: ['gold'] })
 * catalog.units.cart // { cost: { gold: 80 }, time: 90000 }
 * ```
 */
export function readCatalog<const Resource extends string>(
  files: Readonly<Record<string, Input>>,
  options: SheetOptions<Resource>,
): SheetCatalog<Resource> {
  checkRecord(files, 'files')
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const entries = ArrayBuffer.isView(files) ? [] : Object.entries(files)
  if (entries.length === 0) reject('files', 'an object that has one or more files by name', files)
  const columns = new Columns(options.resources)
  const builder = new CatalogBuilder(columns)
  for (const [file, input] of entries) {
    const context = new ParseContext({ file, encoding: options.encoding })
    const format =
      sheetFormat(file) ??
      context.fail(
        0,
        'the name must end in .csv, .tsv, .slk or .ini; save the sheet as one of these',
      )
    if (format === 'ini') builder.addFile(iniTables(input, context, builder.isResearch))
    else
      builder.addFile((format === 'slk' ? slkTables : csvTables)(input, context, columns.isField))
  }
  return builder.finish()
}
