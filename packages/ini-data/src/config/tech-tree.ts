import { show } from '@rtskit/common/checks'
import { steps } from '../budget'
import type { Place } from '../errors'
import type { LayeredFields } from '../layers/fields'
import { readNumbers, whole } from './number-ranges'
import type { GameGroup, GameRequirement } from './types'

/** Records something that was skipped or repaired. */
export type AddDiagnostic = (place: Place, message: string) => void

/** The game's units require these groups, but none of its files defines them. */
const builtInGroups: Record<string, readonly string[]> = {
  TALT: ['halt', 'oalt', 'uaod', 'eate'],
  TWN1: ['htow', 'ogre', 'unpl', 'etol'],
  TWN2: ['hkee', 'ostr', 'unp1', 'etoa'],
  TWN3: ['hcas', 'ofrt', 'unp2', 'etoe'],
}

const maxIds = 1000

/** The ids that a key lists. `_` and `-` are how the editor writes "none". */
function idsOf(fields: LayeredFields, key: string): string[] {
  const ids = fields.list(key) ?? []
  if (ids.length > maxIds) fields.reject(key, `at most ${maxIds} ids`)
  return ids.map((id) => (id === '_' || id === '-' ? '' : id))
}

/** Checks every reference from one object to another, and collects the groups that they need. */
export class TechTree {
  readonly groups = new Map<string, GameGroup>()
  readonly #units: ReadonlyMap<string, LayeredFields>
  readonly #research: ReadonlyMap<string, LayeredFields>
  readonly #section: (name: string) => LayeredFields
  readonly #note: AddDiagnostic
  /** For each group that no file defines, the diagnostic to add when something requires it. */
  readonly #repairs = new Map<string, string>()

  /** `section` returns the merged section for a name that is not a unit or a research. */
  constructor(
    units: ReadonlyMap<string, LayeredFields>,
    research: ReadonlyMap<string, LayeredFields>,
    section: (name: string) => LayeredFields,
    note: AddDiagnostic,
  ) {
    this.#units = units
    this.#research = research
    this.#note = note
    this.#section = section
    // HERO must come first, because `requiresByCount` counts the first group that a unit is in.
    for (const name of ['HERO', ...Object.keys(builtInGroups)]) {
      if (units.has(name) || research.has(name) || this.#addGroup(name)) continue
      const members = builtInGroups[name]?.filter((id) => units.has(id))
      if (!members?.length) continue
      this.groups.set(name, { types: members })
      this.#repairs.set(name, 'is not defined; the built-in group is used')
    }
    for (const [id, fields] of units) {
      const others = this.offers(fields, 'DependencyOr')
      if (others.length > 0) this.groups.set(id, { types: [...new Set([id, ...others])] })
    }
  }

  /** Adds the group that a section of this name defines. Returns `false` if there is none. */
  #addGroup(name: string): boolean {
    const fields = this.#section(name)
    if (!fields.entry('DependencyOr')) return false
    this.groups.set(name, { types: this.offers(fields, 'DependencyOr') })
    return true
  }

  /** The ids that a key lists, without unknown ones. Only `Researches` lists researches. */
  offers(fields: LayeredFields, key: string): string[] {
    const known = key === 'Researches' ? this.#research : this.#units
    const ids: string[] = []
    for (const id of idsOf(fields, key)) {
      if (known.has(id)) ids.push(id)
      else if (id) this.#noteAt(fields, key, id, 'is not in the catalog; dropped')
    }
    return ids.length > 1 ? [...new Set(ids)] : ids
  }

  /** Reads `Requires` for index 0, `Requires1` for index 1, and so on. */
  requirements(fields: LayeredFields, index: number): GameRequirement[] {
    const key = `Requires${index || ''}`
    const ids = idsOf(fields, key)
    fields.spend((3 + ids.length) * steps.value)
    const counts = ids.length > 0 ? readNumbers(fields, `Requiresamount${index || ''}`, whole) : []
    return ids.flatMap((type, at) => {
      if (!type) return []
      const isKnown = this.#units.has(type) || this.#research.has(type) || this.groups.has(type)
      if (!isKnown && !this.#addGroup(type)) {
        this.groups.set(type, { types: [] })
        this.#repairs.set(type, 'is not in the catalog; it is never met')
      }
      const repair = this.#repairs.get(type)
      if (repair) this.#noteAt(fields, key, type, repair)
      // The stock heroes require the built-in groups sixty times. One diagnostic each is enough.
      if (this.groups.get(type)?.types.length) this.#repairs.delete(type)
      const count = counts?.[at] ?? 1
      return count > 1 ? { type, count } : type
    })
  }

  #noteAt(fields: LayeredFields, key: string, id: string, repair: string): void {
    const entry = fields.entry(key)
    if (entry) this.#note(entry, `${entry.key} names ${show(id)}, which ${repair}`)
  }
}
