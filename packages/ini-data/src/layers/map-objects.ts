import { DataError, type Diagnostic } from '../errors'
import type { Bytes } from '../parsers/input'
import { parseObjectData } from '../parsers/object-data'
import type { FieldCode } from './field-codes'
import type { Setting } from './fields'
import type { Parser } from './source-files'

/** A map's object data, under the names that the game's own files use. */
export interface MapObjects {
  readonly objects: Map<string, { readonly base: string; readonly settings: Map<string, Setting> }>
  readonly diagnostics: readonly Diagnostic[]
}

/** The most levels that one research may have. */
export const maxLevels = 10_000

/** Makes a parser for a map's units or researches. `codes` is called only if such a file exists. */
export function mapObjectParser(
  format: 'w3u' | 'w3q',
  codes: () => Map<string, FieldCode>,
): Parser<MapObjects> {
  return (input, options) => {
    const file = options.file as string
    const parsed = parseObjectData(input as Bytes, format, options)
    const known = codes()
    const objects: MapObjects['objects'] = new Map()
    for (const { id, base, modifications } of parsed.objects) {
      const settings = objects.get(id)?.settings ?? new Map<string, Setting>()
      objects.set(id, { base, settings })
      for (const { field: code, level, value } of modifications) {
        const key = `${id}.${code}`
        let { field, index } = known.get(code) ?? { field: code.toLowerCase() }
        // Each level has its own key for requirements. Any other field is a list, by level.
        if (field.startsWith('requires')) field += level > 1 ? level - 1 : ''
        else if (level > 0) index = level - 1
        let parts: Map<number, string> | undefined
        if (index !== undefined) {
          if (index >= maxLevels) {
            throw new DataError({ file, line: 0, key }, `${key} is for a level above ${maxLevels}`)
          }
          parts = (settings.get(field)?.parts as typeof parts) ?? new Map()
          parts.set(index, `${value}`)
        }
        settings.set(field, { file, line: 0, key, value: `${value}`, parts })
      }
    }
    return { objects, diagnostics: parsed.diagnostics }
  }
}
