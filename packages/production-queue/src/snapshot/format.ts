import type { EntityId, Json } from '@rtskit/common'
import type { Cost, JobKind } from '../catalog/types'
import type { QueueState } from '../view'

/** Every unit and building, including those being made and fallen heroes, as columns. */
export interface SavedEntities {
  /** Each entity's id. */
  readonly ids: readonly EntityId[]
  /** Its player. */
  readonly owners: readonly number[]
  /** Its unit type. */
  readonly types: readonly string[]
  /** What was paid for it, as a place in `costs`. */
  readonly paid: readonly number[]
}

/** Every queue that differs from a new one, as columns. Times are in microseconds. */
export interface SavedQueues {
  /** The producer or site. */
  readonly ids: readonly EntityId[]
  /** How its head stands. */
  readonly phases: readonly Exclude<QueueState, 'paused'>[]
  /** Its speed. */
  readonly speeds: readonly number[]
  /** Whether it is paused. */
  readonly paused: readonly boolean[]
  /** Whether it repeats. */
  readonly repeat: readonly boolean[]
  /** The head's work that was left at the time `since`. */
  readonly left: readonly number[]
  /** When the head started, last changed pace, or found its exit blocked. */
  readonly since: readonly number[]
  /** The part of a microsecond after `since` at which the job before the head really ended. */
  readonly lags: readonly number[]
  /** When a blocked exit is next tried. */
  readonly retryAt: readonly number[]
  /** The order in which heads started or blocked. */
  readonly tickets: readonly number[]
}

/** Every job, in the order of its queue, as columns. */
export interface SavedJobs {
  /** Each job's id. */
  readonly ids: readonly EntityId[]
  /** What sort it is. */
  readonly kinds: readonly JobKind[]
  /** The unit type or research that it makes. */
  readonly types: readonly string[]
  /** Whose queue it is in; for construction, the builder or `null`. */
  readonly producers: readonly (EntityId | null)[]
  /** The player who paid. */
  readonly payers: readonly number[]
  /** What was paid, as a place in `costs`. */
  readonly paid: readonly number[]
  /** Its work in microseconds. */
  readonly times: readonly number[]
  /** The level of a research or hero; otherwise 0. */
  readonly levels: readonly number[]
  /** A list of its one tag, or `null` if it has none. */
  readonly tags: readonly (readonly [Json] | null)[]
}

/** Research levels, and the limits and prices that the host has set, as columns. */
export interface SavedTechs {
  /** The player. */
  readonly players: readonly number[]
  /** The unit type, group or research. */
  readonly types: readonly string[]
  /** A research's level; otherwise 0. */
  readonly levels: readonly number[]
  /** The player's own limit, -1 for none, or `null` for the catalog's. */
  readonly limits: readonly (number | null)[]
  /** The player's own cost, as a place in `costs`, or `null` for the catalog's. */
  readonly costs: readonly (number | null)[]
  /** The player's own time in microseconds, or `null` for the catalog's. */
  readonly times: readonly (number | null)[]
}

/** The whole state of a {@link Production}. Plain data that survives `JSON.stringify`. */
export interface ProductionSnapshot {
  /** Which class it belongs to. */
  readonly kind: 'production'
  /** The format. */
  readonly version: 2
  /** Whole microseconds of game time, then the part of one that is left over. */
  readonly clock: readonly [micros: number, fraction: number]
  /** The number in the latest default id. */
  readonly lastId: number
  /** The latest of the queues' tickets. */
  readonly lastTicket: number
  /** Each different cost, once. */
  readonly costs: readonly Cost[]
  /** Units and buildings. */
  readonly entities: SavedEntities
  /** Columns with a row for each type that an entity has upgraded from. */
  readonly earlier: Pick<SavedEntities, 'ids' | 'types'>
  /** Revivable heroes, by player and then in the order in which they fell. */
  readonly fallen: Pick<SavedEntities, 'ids'>
  /** The entities that the treasury knows by a key other than their id. */
  readonly keys: { readonly ids: readonly EntityId[]; readonly keys: readonly string[] }
  /** Queues. */
  readonly queues: SavedQueues
  /** Jobs. */
  readonly jobs: SavedJobs
  /** What differs by player. */
  readonly techs: SavedTechs
}
