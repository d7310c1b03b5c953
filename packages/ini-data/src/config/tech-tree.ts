import { show } from '@rtskit/common'
import type { LayeredFields } from '../layers/fields'
import type { Place } from '../problems'
import { listWithin, whole } from './bounds'
import type { GameGroup, GameRequirement } from './types'

export type Note = (place: Place, message: string) => void

/** The game requires these, but none of its files defines them. */
const builtInGroups = {
  TALT: 'halt oalt uaod eate',
  TWN1: 'htow ogre unpl etol',
  TWN2: 'hkee ostr unp1 etoa',
  TWN3: 'hcas ofrt unp2 etoe',
}

const mostIds = 1000

/** The ids that a key lists. `_` and `-` are how the editor writes "none". */
function idsOf(fields: LayeredFields, key: string): string[] {
  const ids = fields.list(key) ?? []
  if (ids.length > mostIds) fields.reject(key, `at most ${mostIds} ids`)
  return ids.map((id) => (id === '_' || id === '-' ? '' : id))
}

/** Checks every reference from one object to another, and gathers the groups that they need. */
export class TechTree {
  readonly groups = new Map<string, GameGroup>()
  readonly #units: ReadonlyMap<string, LayeredFields>
  readonly #research: ReadonlyMap<string, LayeredFields>
  readonly #section: (name: string) => LayeredFields
  readonly #note: Note
  /** What to say when a group that no file defines is required. */
  readonly #repairs = new Map<string, string>()

  /** `section` gives the merged section of a name that is not an object's. */
  constructor(
    units: ReadonlyMap<string, LayeredFields>,
    research: ReadonlyMap<string, LayeredFields>,
    section: (name: string) => LayeredFields,
    note: Note,
  ) {
    this.#units = units
    this.#research = research
    this.#note = note
    this.#section = section
    // HERO comes first: `requiresByCount` counts a unit's first group.
    for (const name of ['HERO', ...Object.keys(builtInGroups)]) {
      if (units.has(name) || research.has(name) || this.#define(name)) continue
      const members = builtInGroups[name as 'TALT']?.split(' ').filter((id) => units.has(id))
      if (!members?.length) continue
      this.groups.set(name, { types: members })
      this.#repairs.set(name, 'is not defined; the built-in group is used')
    }
    for (const [id, fields] of units) {
      const others = this.offers(fields, 'DependencyOr')
      if (others.length > 0) this.groups.set(id, { types: [...new Set([id, ...others])] })
    }
  }

  #define(name: string): boolean {
    const fields = this.#section(name)
    if (!fields.entry('DependencyOr')) return false
    this.groups.set(name, { types: this.offers(fields, 'DependencyOr') })
    return true
  }

  /** The units, or for `Researches` the researches, that a key lists and the catalog has. */
  offers(fields: LayeredFields, key: string): string[] {
    const known = key === 'Researches' ? this.#research : this.#units
    const ids = idsOf(fields, key).filter((id) => {
      if (id && !known.has(id)) this.#noteAt(fields, key, id, 'is not in the catalog; dropped')
      return known.has(id)
    })
    return ids.length > 1 ? [...new Set(ids)] : ids
  }

  /** `Requires` at index 0, then `Requires1` and so on. */
  requirements(fields: LayeredFields, index: number): GameRequirement[] {
    const key = `Requires${index || ''}`
    const ids = idsOf(fields, key)
    const counts = ids.length > 0 ? listWithin(fields, `Requiresamount${index || ''}`, whole) : []
    return ids.flatMap((type, at) => {
      if (!type) return []
      const isKnown = this.#units.has(type) || this.#research.has(type) || this.groups.has(type)
      if (!isKnown && !this.#define(type)) {
        this.groups.set(type, { types: [] })
        this.#repairs.set(type, 'is not in the catalog; it is never met')
      }
      const repair = this.#repairs.get(type)
      if (repair) this.#noteAt(fields, key, type, repair)
      // The stock heroes require the built-in groups sixty times, and once is enough to say so.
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
