import type { EntityId } from '@rtskit/common/host'
import type { Columns } from '@rtskit/common/snapshot'
import type { ClockState } from '@rtskit/common/time'
import type { Cost } from '../catalog/definitions'
import type { JobKind } from '../kinds/kind-names'
import type { Phase } from '../state/records'

// The private layout of a snapshot. Each table is stored as columns, and each interface here
// describes one row of a table. A cost is stored as its place in `costs`. Times are in microseconds.

/** A unit or building. It may still be in a queue, or be a fallen hero. */
interface SavedEntity {
  readonly ids: EntityId
  readonly owners: number
  readonly types: string
  readonly paid: number
}

/** A queue that differs from a new one, with the `Progress` of its head. */
export interface SavedQueue {
  /** The producer or site. */
  readonly ids: EntityId
  readonly phases: Phase | 'idle'
  readonly speeds: number
  readonly paused: boolean
  readonly repeat: boolean
  readonly left: number
  /** If no job has started, `since` and `lags` are those that the last job left. */
  readonly since: number
  readonly lags: number
  readonly retryAt: number
  readonly tickets: number
}

/** A job. The jobs of one queue are in their order. */
interface SavedJob {
  readonly ids: EntityId
  readonly kinds: JobKind
  readonly types: string
  /** Whose queue it is in. For construction, the builder or `null`. */
  readonly producers: EntityId | null
  readonly payers: number
  readonly paid: number
  readonly times: number
  /** The level of a research or hero, or else 0. */
  readonly levels: number
  /** A list of its one tag, or `null` if it has none. The tag itself may be `null`. */
  readonly tags: readonly [unknown] | null
}

/** A player's research level, or what the host has set. `null` stands for the catalog's value. */
interface SavedTech {
  readonly players: number
  readonly types: string
  readonly levels: number
  /** No limit is stored as -1. */
  readonly limits: number | null
  readonly costs: number | null
  readonly times: number | null
}

/** A call to `food.set` that failed and must be repeated. With no owner it is a `food.clear`. */
interface SavedFoodCall {
  readonly keys: EntityId
  readonly owners: number | null
  readonly used: number
  readonly made: number
}

export interface Layout {
  readonly kind: 'production'
  readonly version: 2
  readonly clock: ClockState
  /** The number in the latest default id. */
  readonly lastId: number
  readonly lastTicket: number
  /** Each different cost, once. */
  readonly costs: readonly Cost[]
  readonly entities: Columns<SavedEntity>
  /** A row for each type that an entity has upgraded from. */
  readonly earlier: Columns<{ ids: EntityId; types: string }>
  /** Revivable heroes, by player and then in the order in which they fell. */
  readonly fallen: Columns<{ ids: EntityId }>
  /** The entities that the treasury knows by a key other than their id. */
  readonly keys: Columns<{ ids: EntityId; keys: string }>
  readonly queues: Columns<SavedQueue>
  readonly jobs: Columns<SavedJob>
  readonly techs: Columns<SavedTech>
  readonly unsentFood: Columns<SavedFoodCall>
}
