import type { EntityId } from '@rtskit/common/host'
import type { Columns } from '@rtskit/common/snapshot'
import type { ClockState } from '@rtskit/common/time'
import type { Cost, Factors } from '../catalog/definitions'
import type { JobKind } from '../kinds/kind-names'
import type { PaymentState, Phase } from '../state/records'
import type { LedgerName } from '../treasury/ledger'

// The private layout of a snapshot. Each table is stored as columns. A cost is stored as its place
// in `costs`, and a `jobs` column holds rows of the `jobs` table. Times are in microseconds. A payer
// who has been removed is stored as -1 less their number.

/** A job. The jobs of one queue are in their order. */
interface SavedJob {
  ids: EntityId
  kinds: JobKind
  types: string
  /** For construction, the builder or `null`. */
  producers: EntityId | null
  payers: number
  /** Its whole cost. It has paid that, unless it is in `unpaid`. */
  paid: number
  times: number
  /** The level of a research or hero, or else 0. */
  levels: number
  /** A list of its one tag, or `null` if it has none. The tag itself may be `null`. */
  tags: readonly [unknown] | null
}

/** A price that the host has set. `null` stands for the catalog's value. */
interface SavedPrice {
  costs: number | null
  times: number | null
}

/** A player's research level, or what the host has set for a type. */
interface SavedTech extends SavedPrice {
  players: number
  types: string
  levels: number
  /** No limit is stored as -1, and the catalog's as `null`. */
  limits: number | null
}

interface SavedQueue {
  ids: EntityId
  speeds: number
  paused: boolean
  repeat: boolean
}

interface SavedProgress {
  left: number
  since: number
  retryAt: number
  tickets: number
}

interface SavedModifier {
  ids: EntityId
  owners: number
  producers: EntityId | null
  types: readonly string[] | null
  speeds: number
  costs: Factors
  yields: Factors
  endsAt: number | null
}

/** The fields that are the same in both formats. */
export interface SharedFields {
  kind: 'production'
  clock: ClockState
  /** The number in the latest default id. */
  lastId: number
  lastTicket: number
  /** Each different cost, once. */
  costs: readonly Cost[]
  /** Units and buildings, including those in queues and fallen heroes. */
  entities: Columns<{ ids: EntityId; owners: number; types: string; paid: number }>
  /** A row for each type that an entity has upgraded from. */
  earlier: Columns<{ ids: EntityId; types: string }>
  /** Revivable heroes, by player and then in the order in which they fell. */
  fallen: Columns<{ ids: EntityId }>
  jobs: Columns<SavedJob>
  techs: Columns<SavedTech>
}

export interface Format1 extends SharedFields {
  version: 1
  /** Each row also has the progress of the queue's head. */
  queues: Columns<
    SavedQueue & SavedProgress & { phases: 'idle' | 'working' | 'food-blocked' | 'exit-blocked' }
  >
}

/** The tables that format 2 added. */
export interface AddedTables {
  /** The entities and drawing jobs that the treasury knows by a key other than their id. */
  keys: Columns<{ ids: EntityId; keys: string }>
  /** What the treasury knows each research by, if it yields or stores something. */
  researchKeys: Columns<{ players: number; types: string; keys: string }>
  /** The jobs that have, or have had, a lane. A number that has no effect in a phase is 0. */
  progress: Columns<SavedProgress & { jobs: number; phases: Phase; speeds: number; lags: number }>
  /** The jobs that are in shared queues. */
  shared: Columns<{ jobs: number; ids: EntityId }>
  /** A row for each unit that a job makes after its first. */
  moreUnits: Columns<{ jobs: number; ids: EntityId }>
  /** The `count` and `price` that jobs were ordered with. */
  terms: Columns<SavedPrice & { jobs: number; counts: number }>
  unpaid: Columns<{ jobs: number; states: Exclude<PaymentState, 'paid'> }>
  deposits: Columns<{ jobs: number; payers: number; paid: number }>
  /** In the order in which they were set. */
  modifiers: Columns<SavedModifier>
  /** Calls to the treasury that failed and must be made again. With no entry it is a `clear`. */
  unsent: Columns<{ ledgers: LedgerName; keys: EntityId; entries: object | null }>
  /** Refunds that failed, and are still to be paid. */
  owed: Columns<{ players: number; costs: number }>
  /** Payments that failed to end, with the share of each that is to be refunded. */
  unended: Columns<{ keys: EntityId; shares: number }>
}

export interface Layout extends SharedFields, AddedTables {
  version: 2
  /** The fingerprint of the catalog that the game is in line with, if that is known. */
  catalog: number | null
  /** The treasury's time less ours, if the two have to keep in step. */
  treasuryOffset: number | null
  /** The queues that differ from new ones. `lags` is for a job that would start now. */
  queues: Columns<SavedQueue & { lags: number }>
}

export type Table =
  keyof AddedTables | 'entities' | 'earlier' | 'fallen' | 'jobs' | 'techs' | 'queues'

export function emptyTables(): AddedTables {
  return {
    keys: { ids: [], keys: [] },
    researchKeys: { players: [], types: [], keys: [] },
    progress: {
      jobs: [],
      phases: [],
      speeds: [],
      left: [],
      since: [],
      lags: [],
      retryAt: [],
      tickets: [],
    },
    shared: { jobs: [], ids: [] },
    moreUnits: { jobs: [], ids: [] },
    terms: { jobs: [], counts: [], costs: [], times: [] },
    unpaid: { jobs: [], states: [] },
    deposits: { jobs: [], payers: [], paid: [] },
    modifiers: {
      ids: [],
      owners: [],
      producers: [],
      types: [],
      speeds: [],
      costs: [],
      yields: [],
      endsAt: [],
    },
    unsent: { ledgers: [], keys: [], entries: [] },
    owed: { players: [], costs: [] },
    unended: { keys: [], shares: [] },
  }
}

/** Adds a row to a table that is being written. */
export function addRow<Row>(table: Columns<Row>, row: NoInfer<Row>): void {
  for (const key in row) (table[key] as unknown[]).push(row[key])
}
