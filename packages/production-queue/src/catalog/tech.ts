import { reject } from '@rtskit/common/checks'
import type { EnqueuedKind } from '../kinds/kind-names'
import type { Factors, Output } from './definitions'
import type { CheckedPrice, PartialPrice } from './price'

/** The things that a catalog gives names to. */
export type TechKind = 'unit' | 'group' | 'research' | 'queue'

/** A requirement, with its name looked up. */
export interface TechRequirement {
  readonly tech: Tech
  readonly count: number
}

/** One thing that a type of producer can put in its queue. */
export interface Offer {
  readonly kind: EnqueuedKind
  readonly tech: Tech
  /** The cost or time that this offer has of its own. */
  readonly price: PartialPrice | undefined
}

/** A checked effect or modifier. */
export interface CheckedEffect {
  /** Units and research only: a group is replaced by its members. `undefined` covers all. */
  readonly types: ReadonlySet<Tech> | undefined
  readonly speed: number
  readonly cost: Factors
  readonly yields: Factors
}

/** A unit type, group, research or shared queue, checked and linked to the others. */
export class Tech {
  readonly kind: TechKind
  readonly name: string
  /** Its place in each player's tallies or, for a shared queue, in their shared queues. */
  readonly index: number
  /** The most that a player may have. For a research, how many levels it has. */
  limit = Number.POSITIVE_INFINITY
  /** A unit's one price, or a research's price for each level. */
  prices: readonly CheckedPrice[] = []
  /** A list for each number that the player already has, or for each level. The last repeats. */
  requirements: readonly (readonly TechRequirement[])[] = []
  /** What one of these counts toward: itself, then its groups. */
  readonly countsToward: Tech[] = [this]
  /** The type or group whose count picks a unit's list in `requirements`. */
  requirementsCountedBy: Tech = this
  readonly offers = new Map<Tech, Offer>()
  readonly trains = new Set<Tech>()
  readonly builds = new Set<Tech>()
  /** Whether `construct` accepts it with no builder. */
  placeable = true
  foodUsed = 0
  foodMade = 0
  hero = false
  revives = false
  makes = 1
  waitsForRelease = false
  /** A unit's one output, or a research's output at each level. It is empty if there is none. */
  outputs: readonly Output[] = []
  /** For a research: the effects that each level adds. It is empty if there are none. */
  effects: readonly (readonly CheckedEffect[])[] = []
  /** For a group: its unit types. */
  members: readonly Tech[] | undefined
  /** The types that have it among their requirements. */
  readonly requiredBy = new Set<Tech>()
  /** For a producer or a shared queue. */
  lanes = 1
  queueSize: number | undefined
  /** For a shared queue: its speed with one, two or more buildings. */
  speeds: readonly number[] = [1]
  /** The shared queue in which it is trained. */
  trainedIn: Tech | undefined
  /** The shared queues of the units that it trains. */
  readonly sharedQueues: Tech[] = []
  /** Whether it only stands for a name that the catalog has dropped, while an old save opens. */
  isDropped = false

  constructor(kind: TechKind, name: string, index: number) {
    this.kind = kind
    this.name = name
    this.index = index
  }
}

/** A checked catalog, by name. */
export interface TechTree {
  /** If a group has the name of a unit, this holds the unit. */
  readonly techs: ReadonlyMap<string, Tech>
  readonly groups: ReadonlyMap<string, Tech>
  readonly queues: ReadonlyMap<string, Tech>
  /** The present name for each old one, or `null` if it was dropped. */
  readonly renamed: ReadonlyMap<string, string | null>
}

/** Finds a tech of one kind or, with no `kind`, of any. `name` is the argument, for the error. */
export function findTech({ techs }: TechTree, type: string, name: string, kind?: TechKind): Tech {
  const tech = techs.get(type)
  if (tech && (kind === undefined || tech.kind === kind)) return tech
  return reject(name, `a ${kind ?? 'unit, group or research'} in the catalog`, type)
}

/** Finds a unit type or a research. A group cannot be ordered. */
export function findOrderable({ techs }: TechTree, type: string): Tech {
  const tech = techs.get(type)
  if (tech && tech.kind !== 'group') return tech
  return reject('type', 'a unit or research in the catalog', type)
}

/** In a requirement, a name that a group and a unit share means the group. */
export function findRequired(tree: TechTree, type: string, name: string): Tech {
  return tree.groups.get(type) ?? findTech(tree, type, name)
}
