import { reject } from '@rtskit/common'
import type { OwnPrice, Quote } from '../cost'
import type { JobKind } from './types'

/** A requirement, with its name looked up. */
export interface Need {
  readonly tech: Tech
  readonly count: number
}

/** One thing that a type of producer can be ordered to do. */
export interface Offer {
  readonly kind: JobKind
  /** An upgrade's own cost or time. */
  readonly price?: OwnPrice
}

/** A unit type, group or research, checked and linked to the others. */
export class Tech {
  readonly kind: 'unit' | 'group' | 'research'
  readonly name: string
  /** Its place in each player's tallies. */
  readonly index: number
  /** For a research, how many levels it has. */
  limit = Number.POSITIVE_INFINITY
  /** A unit's one price, or a research's by level. */
  prices: readonly Quote[] = []
  /** By how many the player has already, or by level. The last entry repeats. */
  needs: readonly (readonly Need[])[] = []
  /** What one of these counts toward: itself, then its groups. */
  readonly counters: Tech[] = [this]
  /** The counter that picks a unit's entry of `needs`. */
  rank: Tech = this
  readonly offers = new Map<Tech, Offer>()
  readonly builds = new Set<Tech>()
  /** Whether `construct` accepts it with no builder. */
  placeable = true
  foodUsed = 0
  foodMade = 0
  hero = false
  revives = false

  constructor(kind: Tech['kind'], name: string, index: number) {
    this.kind = kind
    this.name = name
    this.index = index
  }
}

/** A catalog by name. */
export interface TechTree {
  /** Where a group has a unit's name, this holds the unit. */
  readonly techs: ReadonlyMap<string, Tech>
  readonly groups: ReadonlyMap<string, Tech>
}

/** `name` is the argument to blame if the catalog has no such tech of one of these kinds. */
export function findTech(
  { techs }: TechTree,
  type: string,
  name: string,
  kinds = 'unit, group or research',
): Tech {
  const tech = techs.get(type)
  return tech && kinds.includes(tech.kind) ? tech : reject(name, `a ${kinds} in the catalog`, type)
}

/** As a requirement, a name means the group before the unit. */
export function findRequired(tree: TechTree, type: string, name: string): Tech {
  return tree.groups.get(type) ?? findTech(tree, type, name)
}

/** What `others` count toward and `own` does not, each once. */
export function countersBeyond(own: Tech, others: readonly Tech[]): Tech[] {
  const counters = new Set(others.flatMap((other) => other.counters))
  return [...counters].filter((counter) => !own.counters.includes(counter))
}
