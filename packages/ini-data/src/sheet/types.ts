/** Amounts by resource. A resource whose cell is empty is left out. */
export type SheetAmounts<Resource extends string = string> = { [Name in Resource]?: number }

/** A unit, group or research that a player must have. `mine:2` in a cell gives a count or level. */
export type SheetRequirement =
  | string
  | {
      /** Its id. */
      type: string
      /** How many, or which level. */
      count: number
    }

/** One row of a sheet. A research level has only these fields. An empty cell sets no field. */
export interface SheetRow<Resource extends string = string> {
  /** The text to show for it. */
  name?: string
  /** From the columns that are named after resources. */
  cost?: SheetAmounts<Resource>
  /** In ms. The sheet has it in seconds. */
  time?: number
  /** What a player needs before ordering it. */
  requires?: SheetRequirement[]
  /** From columns such as `yields wood`. A negative amount is a drain. */
  yields?: SheetAmounts<Resource>
  /** From columns such as `stores wood`. */
  stores?: SheetAmounts<Resource>
  /** The game's own columns, each a number or text. */
  [field: string]: unknown
}

/** A unit or building. */
export interface SheetUnit<Resource extends string = string> extends SheetRow<Resource> {
  /** The food that it eats. */
  foodUsed?: number
  /** The food that it supplies. */
  foodMade?: number
  /** The units that it trains. */
  trains?: string[]
  /** The units that it constructs. */
  builds?: string[]
  /** The units that it can turn into. */
  upgradesTo?: string[]
  /** The research that it offers. */
  researches?: string[]
  /** What the second, third and later ones need. In the cell, `|` stands between the lists. */
  requiresByCount?: SheetRequirement[][]
  /** Whether it can be revived. */
  hero?: boolean
  /** Whether it revives heroes. */
  revives?: boolean
  /** The most that one player may have. */
  limit?: number
  /** How many units one order gives. */
  makes?: number
  /** How many of its jobs work at once. */
  lanes?: number
  /** How many jobs its queue holds. */
  queueSize?: number
  /** The name of the shared queue that trains it. */
  queue?: string
  /** Whether it waits in the queue when it is finished. */
  waitsForRelease?: boolean
}

/** A research. */
export interface SheetResearch<Resource extends string = string> {
  /** The name of its first level. */
  name?: string
  /** One for each row, from level 1 up. */
  levels: SheetRow<Resource>[]
}

/** The `catalog` of a `Production`. */
export interface SheetCatalog<Resource extends string = string> {
  /** By id. */
  units: Record<string, SheetUnit<Resource>>
  /** By id. */
  research: Record<string, SheetResearch<Resource>>
}
