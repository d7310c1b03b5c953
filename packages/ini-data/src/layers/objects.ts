import { type IniFile, parseIni } from '../parsers/ini'
import { parseSlk } from '../parsers/slk'
import { DataError } from '../problems'
import { type FieldCode, fieldCodes } from './field-codes'
import { type Layer, LayeredFields, layerOf, type Resolver } from './fields'
import type { DataFile, Files } from './files'
import { mapObjectParser } from './map-objects'
import { sectionLayer } from './sections'

/** Units or researches by id. */
export interface ObjectSet {
  readonly fields: ReadonlyMap<string, LayeredFields>
  /** For each one that a map builds on an object that no file defines, that object's id. */
  readonly missingBases: ReadonlyMap<string, string>
}

/** Units, researches, and the sections of their text files that belong to neither. */
export interface Objects {
  readonly units: ObjectSet
  readonly research: ObjectSet
  readonly others: ReadonlyMap<string, Layer[]>
}

const races = ['Campaign', 'Human', 'Neutral', 'NightElf', 'Orc', 'Undead']
const endings = ['UnitFunc', 'UnitStrings', 'UpgradeFunc', 'UpgradeStrings']

/** Optimised maps move sections between these files, so any of them may describe anything. */
function loadProfiles(files: Files): DataFile<IniFile>[] {
  const stock = races.flatMap((race) => endings.map((ending) => `${race}${ending}.txt`))
  const stockNames = new Set(stock.map((name) => name.toLowerCase()))
  const listed = files.list(
    'Units',
    (name) =>
      /(unit|upgrade)(func|strings)\.txt$/i.test(name) && !stockNames.has(name.toLowerCase()),
  )
  const names = new Map([...listed, ...stock].map((name) => [name.toLowerCase(), name]))
  const paths = [...names.keys()].sort().map((name) => `Units/${names.get(name)}`)
  return files.load(paths, parseIni).sort((a, b) => a.source - b.source)
}

/** The first table says which objects exist, and the others add fields to them. */
function loadTables(
  files: Files,
  names: readonly string[],
  resolve: Resolver,
): Map<string, LayeredFields> {
  const [main = [], ...extras] = names.map((name) => files.load([`Units/${name}.slk`], parseSlk))
  const tables = [...extras.flat(), ...main]
  const objects = new Map<string, LayeredFields>()
  for (const { parsed, name } of main) {
    // The last row's price would have lost digits, or be 0.
    if (!parsed.complete && parsed.ids.length > 0) {
      throw new DataError(
        { file: name, line: 0 },
        'there is no E record; the file may be cut short',
      )
    }
    for (const id of parsed.ids) {
      const layers = tables.map((table) => layerOf(table, (slk, key) => slk.entry(id, key)))
      const line = parsed.entry(id, parsed.columns[0] as string)?.line ?? 0
      objects.set(id, new LayeredFields(layers, { file: name, line }, resolve))
    }
  }
  return objects
}

/** Gives each section to the object of that id, or else to one whose id differs only in case. */
function addProfiles(
  files: Files,
  sets: readonly Map<string, LayeredFields>[],
): Map<string, Layer[]> {
  const owners = new Map(sets.flatMap((set) => [...set]))
  const folded = new Map([...owners].map(([id, fields]) => [id.toLowerCase(), fields]))
  const others = new Map<string, Layer[]>()
  for (const file of loadProfiles(files)) {
    const names = [...file.parsed.sections]
    // Exact matches come last, so that they win.
    for (const name of names.sort((a, b) => Number(owners.has(a)) - Number(owners.has(b)))) {
      const id = name.toLowerCase()
      const layers = (owners.get(name) ?? folded.get(id))?.layers ?? others.get(id)
      if (layers) layers.push(sectionLayer(file, name))
      else others.set(id, [sectionLayer(file, name)])
    }
  }
  return others
}

/** A custom object starts from its base as the game has it, not as the map changes it. */
function addMap(
  files: Files,
  stock: ReadonlyMap<string, LayeredFields>,
  format: 'w3u' | 'w3q',
  resolve: Resolver,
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
        changed.set(id, new LayeredFields(layers, { file: file.name, line: 0 }, resolve))
      }
      changed
        .get(id)
        ?.layers.push(layerOf(file, ({ objects }, key) => objects.get(id)?.settings.get(key)))
    }
  }
  return { fields: new Map([...stock, ...changed]), missingBases }
}

export function loadObjects(files: Files, resolve: Resolver): Objects {
  const unitTables = ['UnitBalance', 'UnitUI', 'UnitAbilities', 'UnitWeapons', 'UnitData']
  const units = loadTables(files, unitTables, resolve)
  const research = loadTables(files, ['UpgradeData'], resolve)
  const others = addProfiles(files, [research, units])
  return {
    units: addMap(files, units, 'w3u', resolve),
    research: addMap(files, research, 'w3q', resolve),
    others,
  }
}
