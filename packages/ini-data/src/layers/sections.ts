import type { IniFile } from '../parsers/ini'
import { type Layer, layerOf } from './fields'
import type { DataFile } from './source-files'

/** One section of an INI file as a layer. */
export function sectionLayer(file: DataFile<IniFile>, name: string): Layer {
  return layerOf(file, (ini, key) => ini.entry(name, key))
}

const spellingsByFile = /* @__PURE__ */ new WeakMap<IniFile, Map<string, string[]>>()

/** The file's sections that have this name in any letter case. */
function spellings(ini: IniFile, name: string): string[] {
  let byName = spellingsByFile.get(ini)
  if (!byName) {
    byName = new Map()
    for (const section of ini.sections) {
      const id = section.toLowerCase()
      const others = byName.get(id)
      if (others) others.push(section)
      else byName.set(id, [section])
    }
    spellingsByFile.set(ini, byName)
  }
  return byName.get(name.toLowerCase()) ?? []
}

/** A layer for every section of that name. In each file, an exact match overrides other cases. */
export function sectionLayers(files: readonly DataFile<IniFile>[], name: string): Layer[] {
  return files.flatMap((file) => {
    const all = spellings(file.parsed, name)
    const ranked = [...all].reverse().sort((a, b) => Number(a === name) - Number(b === name))
    return (all.length > 0 ? ranked : [name]).map((section) => sectionLayer(file, section))
  })
}
