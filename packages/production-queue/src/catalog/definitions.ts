/** Whole amounts by resource name. A resource that is left out costs nothing. */
export type Cost<Resource extends string = string> = { readonly [Name in Resource]?: number }

/** Amounts by resource name, for each of the treasury's rate periods. A negative one is a drain. */
export type Rates<Resource extends string = string> = { readonly [Name in Resource]?: number }

/** One factor for every resource, or a factor for each resource that is named. */
export type Factors<Resource extends string = string> =
  number | { readonly [Name in Resource]?: number }

/** A definition that may also have the game's own fields, such as `hp` or `icon`. */
export type WithOwnFields<Definition> =
  Definition | (Definition & { readonly [field: string]: unknown })

/** What an order costs, and how long it takes. */
export interface Price<Resource extends string = string> {
  /** Free by default. */
  readonly cost?: Cost<Resource> | undefined
  /** Milliseconds of work at speed 1; 0 by default. */
  readonly time?: number | undefined
}

/** What a finished unit, or a level of a research, adds to its owner's economy. */
export interface Output<Resource extends string = string> {
  /** Its steady income, and its steady drains. */
  readonly yields?: Rates<Resource> | undefined
  /** The storage that it adds, in whole amounts. */
  readonly stores?: Cost<Resource> | undefined
}

/** How many jobs a queue holds, and how many of them work at once. */
export interface QueueLayout {
  /** How many jobs work at the same time, from 1 to 1,000. Default: 1. */
  readonly lanes?: number | undefined
  /** The most jobs in the queue, including those at work. Default: `rules.queueSize`. */
  readonly queueSize?: number | undefined
}

/** A queue that all of a player's buildings share, such as one tab of a sidebar. */
export interface QueueDefinition extends QueueLayout {
  /**
   * Its speed with one, two or more finished buildings that train any of its units. The last entry
   * repeats. Default: `[1]`.
   */
  readonly speeds?: readonly number[] | undefined
}

/** Factors on a player's jobs and units. Each is from 0 to 1,000,000, and is 1 by default. */
export interface Effect<Resource extends string = string, Name extends string = string> {
  /** The units, groups and research that it covers. Default: all of them. */
  readonly types?: readonly Name[] | undefined
  /** Multiplies the speed of jobs, including those under way. */
  readonly speed?: number | undefined
  /** Multiplies the cost of later orders. The result is rounded to the nearest whole amount. */
  readonly cost?: Factors<Resource> | undefined
  /** Multiplies what units and research yield and drain. */
  readonly yields?: Factors<Resource> | undefined
}

/** Several of a unit or group, or a level of a research. */
export interface CountedRequirement {
  /** The name of a unit, group or research. */
  readonly type: string
  /** How many finished units, or which research level. */
  readonly count: number
}

/** Something a player must have finished. A bare name asks for one of it, or for level 1. */
export type Requirement = string | CountedRequirement

/** What a building can turn into. A `cost` or `time` that is left out is the new type's own. */
export interface UpgradeDefinition<Resource extends string = string> extends Price<Resource> {
  /** The unit type it becomes. That type's `requires` and `limit` apply. */
  readonly type: string
}

/** A type of unit or building. Production ignores the game's own fields. */
export interface UnitDefinition<Resource extends string = string>
  extends Price<Resource>,
    Output<Resource>,
    QueueLayout {
  /** For the host's own display. Production does not read it. */
  readonly name?: string | undefined
  /** Food it eats, in whole numbers or halves; 0 by default. */
  readonly foodUsed?: number | undefined
  /** Food it supplies once finished, in whole numbers or halves; 0 by default. */
  readonly foodMade?: number | undefined
  /** How many units one order gives, for one price and time. Default: 1. */
  readonly makes?: number | undefined
  /** The shared queue in which it is trained: a key of the catalog's `queues`. */
  readonly queue?: string | undefined
  /** Whether it stays in its queue when trained, until `release` is called. Default: `false`. */
  readonly waitsForRelease?: boolean | undefined
  /** Unit types it trains. */
  readonly trains?: readonly string[] | undefined
  /** Researches it offers. */
  readonly researches?: readonly string[] | undefined
  /** Unit types it can turn into. A bare name costs that type's own price. */
  readonly upgradesTo?: readonly (string | UpgradeDefinition<Resource>)[] | undefined
  /** Unit types it constructs. */
  readonly builds?: readonly string[] | undefined
  /** Whether it revives its owner's heroes; false by default. */
  readonly revives?: boolean | undefined
  /** Whether it can be kept for revival when it dies; false by default. */
  readonly hero?: boolean | undefined
  /** The most one player may have, counting live, queued and revivable; no limit by default. */
  readonly limit?: number | undefined
  /** What a player needs before ordering one. */
  readonly requires?: readonly Requirement[] | undefined
  /**
   * What the second, third and later ones need in place of `requires`: entry 0 is for the second,
   * and the last entry repeats. They are counted as for a limit, over the unit's first group that
   * has a limit, or else its first group, or else its own type.
   */
  readonly requiresByCount?: readonly (readonly Requirement[])[] | undefined
}

/** One level of a research. Its `yields` and `stores` take the place of the level before. */
export interface ResearchLevel<Resource extends string = string>
  extends Price<Resource>,
    Output<Resource> {
  /** They hold from this level on, together with the effects of earlier levels. */
  readonly effects?: readonly WithOwnFields<Effect<Resource>>[] | undefined
  /** What a player needs before ordering this level. */
  readonly requires?: readonly Requirement[] | undefined
}

/** A research. Production ignores the game's own fields. */
export interface ResearchDefinition<Resource extends string = string> {
  /** For the host's own display. Production does not read it. */
  readonly name?: string | undefined
  /** At least one, from level 1 up. */
  readonly levels: readonly WithOwnFields<ResearchLevel<Resource>>[]
}

/**
 * Unit types that are counted together, for a shared limit or as a requirement that any of them
 * meets. A group may have the name of a unit that it lists: a requirement then means the group.
 */
export interface GroupDefinition {
  /** Unit types. A requirement on an empty group is never met. */
  readonly types: readonly string[]
  /** The most one player may have of them all; no limit by default. */
  readonly limit?: number | undefined
}

/** Everything that can be produced, as plain data. No research shares a unit's or group's name. */
export interface Catalog<Resource extends string = string> {
  /** Units and buildings by type. */
  readonly units: Readonly<Record<string, WithOwnFields<UnitDefinition<Resource>>>>
  /** Researches by name. */
  readonly research?:
    | Readonly<Record<string, WithOwnFields<ResearchDefinition<Resource>>>>
    | undefined
  /** Groups by name. */
  readonly groups?: Readonly<Record<string, WithOwnFields<GroupDefinition>>> | undefined
  /** Shared queues by name. Each player has one of each. */
  readonly queues?: Readonly<Record<string, WithOwnFields<QueueDefinition>>> | undefined
  /**
   * For older saves: the present name of each unit, research, group or queue that had another.
   * `null` drops it from the save, and refunds its jobs.
   */
  readonly renamed?: Readonly<Record<string, string | null>> | undefined
}
