import type { IniFile } from '../parsers/ini'
import { DataError } from '../problems'
import { type Layer, layerOf } from './fields'
import type { DataFile } from './files'

/** One section of one file. Asking for a key whose line lacks its `=` is an error, not a default. */
export function sectionLayer(file: DataFile<IniFile>, name: string): Layer {
  return layerOf(file, ({ sections, strays }, key) => {
    const entry = sections.get(name)?.get(key)
    const stray = entry
      ? undefined
      : strays.get(name)?.find((line) => line.value && line.key.toLowerCase() === key)
    if (stray) throw new DataError(stray, `${stray.key} has no = before its value`)
    return entry
  })
}

/** Every section of that name in the files. In each file an exact match wins over other cases. */
export function sectionLayers(files: readonly DataFile<IniFile>[], name: string): Layer[] {
  return files.flatMap((file) => {
    const others = [...file.parsed.sections.keys()].filter(
      (other) => other !== name && other.toLowerCase() === name.toLowerCase(),
    )
    return [...others.reverse(), name].map((section) => sectionLayer(file, section))
  })
}
