import { DataError } from '../errors'
import { type IniFile, parseWarcraftIni } from '../parsers/ini'
import { isBrokenFormula, parseSlk, type SlkFile } from '../parsers/slk'
import { type FieldCode, fieldCodes } from './field-codes'
import { type Layer, LayeredFields, layerOf, type Setting, type Shared } from './fields'
import { mapObjectParser } from './map-objects'
import { sectionLayer } from './sections'
import type { DataFile, SourceFiles } from './source-files'

/** Units or researches by id. */
export interface ObjectSet {
  readonly fields: ReadonlyMap<string, LayeredFields>
  /** For each of the map's objects whose base no file defines, the id of that base. */
  readonly missingBases: ReadonlyMap<string, string>
  /** The table that says which ones exist, and has their prices. */
  readonly table: DataFile<SlkFile> | undefined
}

/** The game's own units or researches, before a map changes them. */
interface StockObjects extends Pick<ObjectSet, 'table'> {
  readonly fields: Map<string, LayeredFields>
}

/** Units, researches, and the sections of their text files that belong to neither. */
export interface GameObjects {
  readonly units: ObjectSet
  readonly research: ObjectSet
  readonly others: ReadonlyMap<string, Layer[]>
}

const races = ['Campaign', 'Human', 'Neutral', 'NightElf', 'Orc', 'Undead']
const endings = ['UnitFunc', 'UnitStrings', 'UpgradeFunc', 'UpgradeStrings']
/** The items' file defines the groups of altars and halls. Since patch 1.32, the others hold icons. */
const otherProfiles = ['ItemFunc.txt', 'UnitSkin.txt', 'UpgradeSkin.txt']

/**
 * Loads the `Func` and `Strings` files. Optimised maps move sections between them, so any of them
 * may describe any unit or research.
 */
function loadProfiles(files: SourceFiles): DataFile<IniFile>[] {
  const stock = races.flatMap((race) => endings.map((ending) => `${race}${ending}.txt`))
  stock.push(...otherProfiles)
  const stockNames = new Set(stock.map((name) => name.toLowerCase()))
  const listed = files.list(
    'Units',
    (name) =>
      /(unit|upgrade)(func|strings)\.txt$/i.test(name) && !stockNames.has(name.toLowerCase()),
  )
  const names = new Map([...listed, ...stock].map((name) => [name.toLowerCase(), name]))
  const paths = [...names.keys()].sort().map((name) => `Units/${names.get(name)}`)
  return files.load(paths, parseWarcraftIni).sort((a, b) => a.source - b.source)
}

function cellOf(table: SlkFile, id: string, column: string): Setting | undefined {
  const entry = table.entry(id, column, { broken: true })
  return entry && isBrokenFormula(entry.value) ? { ...entry, isBroken: true } : entry
}

/** The first table says which objects exist, and the others add fields to them. */
function loadTables(files: SourceFiles, names: readonly string[], shared: Shared): StockObjects {
  const [main = [], ...extras] = names.map((name) => files.load([`Units/${name}.slk`], parseSlk))
  const tables = [...extras.flat(), ...main]
  const objects = new Map<string, LayeredFields>()
  for (const { parsed, name } of main) {
    // In a file that is cut short, the last row's price could be missing or have lost digits.
    if (!parsed.complete && parsed.ids.length > 0) {
      throw new DataError(
        { file: name, line: 0 },
        'there is no E record; the file may be cut short',
      )
    }
    for (const id of parsed.ids) {
      const layers = tables.map((table) => layerOf(table, (slk, key) => cellOf(slk, id, key)))
      const line = parsed.entry(id, parsed.columns[0] as string)?.line ?? 0
      objects.set(id, new LayeredFields(layers, { file: name, line }, shared))
    }
  }
  return { fields: objects, table: main[0] }
}

/**
 * Adds each section to the object with that id, or else to one whose id differs only in case.
 * Returns the sections that belong to no object.
 */
function addProfiles(
  files: SourceFiles,
  sets: readonly Map<string, LayeredFields>[],
): Map<string, Layer[]> {
  const owners = new Map(sets.flatMap((set) => [...set]))
  const byLowerCase = new Map([...owners].map(([id, fields]) => [id.toLowerCase(), fields]))
  const others = new Map<string, Layer[]>()
  for (const file of loadProfiles(files)) {
    const names = [...file.parsed.sections]
    // An item's id may differ from a unit's only in case.
    const isExact = /itemfunc\.txt$/i.test(file.path)
    // Exact matches come last, so that they override the others.
    for (const name of names.sort((a, b) => Number(owners.has(a)) - Number(owners.has(b)))) {
      const id = name.toLowerCase()
      const owner = owners.get(name) ?? (isExact ? undefined : byLowerCase.get(id))
      const layers = owner?.layers ?? others.get(id)
      if (layers) layers.push(sectionLayer(file, name))
      else others.set(id, [sectionLayer(file, name)])
    }
  }
  return others
}

/**
 * Adds a map's objects. A custom one starts from the game's base, without the map's changes to it.
 */
function addMap(
  files: SourceFiles,
  { fields: stock, table }: StockObjects,
  format: 'w3u' | 'w3q',
  shared: Shared,
): ObjectSet {
  const metadata = `Units/${format === 'w3u' ? 'Unit' : 'Upgrade'}MetaData.slk`
  let codes: Map<string, FieldCode> | undefined
  const parse = mapObjectParser(
    format,
    () => (codes ??= fieldCodes(files.load([metadata], parseSlk)[0]?.parsed)),
  )
  const changed = new Map<string, LayeredFields>()
  const missingBases = new Map<string, string>()
  for (const file of files.load([`war3map.${format}`, `war3mapSkin.${format}`], parse)) {
    for (const [id, { base }] of file.parsed.objects) {
      if (!changed.has(id)) {
        if (!stock.has(base)) missingBases.set(id, base)
        const layers = [...(stock.get(base)?.layers ?? [])]
        changed.set(id, new LayeredFields(layers, { file: file.name, line: 0 }, shared))
      }
      changed
        .get(id)
        ?.layers.push(layerOf(file, ({ objects }, key) => objects.get(id)?.settings.get(key)))
    }
  }
  return { fields: new Map([...stock, ...changed]), missingBases, table }
}

/** Loads every unit and research from the tables, the text files and the map, in that order. */
export function loadObjects(files: SourceFiles, shared: Shared): GameObjects {
  const unitTables = ['UnitBalance', 'UnitUI', 'UnitAbilities', 'UnitWeapons', 'UnitData']
  const units = loadTables(files, unitTables, shared)
  const research = loadTables(files, ['UpgradeData'], shared)
  const others = addProfiles(files, [research.fields, units.fields])
  return {
    units: addMap(files, units, 'w3u', shared),
    research: addMap(files, research, 'w3q', shared),
    others,
  }
}
