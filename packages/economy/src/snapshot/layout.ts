import type { EntityId } from '@rtskit/common/host'
import type { Columns } from '@rtskit/common/snapshot'
import type { ClockState } from '@rtskit/common/time'
import type { Statistics } from '../accounts/statistics'
import type { News } from '../flows/player-flows'

// A string here is a BigInt in decimal digits. Lists by resource follow the saved `resources`.

export interface StockOfFormat1 {
  readonly balance: number
  readonly scriptedRate: number | null
  readonly statistics: Statistics
}

export interface SavedStock extends StockOfFormat1 {
  /** The hundredths of the balance. */
  readonly carry: number
}

/** The fields of a `Stream` that do not follow from the entities. */
export interface SavedStream {
  readonly rest: string
  readonly gathered: string
  readonly taxed: string
  readonly lost: string
  readonly spent: string
  readonly moved: string
  readonly wasFull: boolean
  readonly wasEmpty: boolean
}

export interface SavedFlows {
  /** The ticks by which the streams are ahead of the clock. */
  readonly ahead: string
  /** By resource. */
  readonly streams: readonly (SavedStream | null)[]
  /** Set if the snapshot was taken after an event but before its listeners heard of it. */
  readonly news: readonly News[] | null
}

export interface PlayerOfFormat1<Stock = StockOfFormat1> {
  /** By resource. */
  readonly stocks: readonly Stock[]
  readonly givesBounty: boolean
  /** The player's own food ceiling, or `null` to use the one in the rules. */
  readonly ceiling: number | null
  /** What scripts added to food used and to food made. */
  readonly usedOffset: number
  readonly madeOffset: number
}

export interface SavedPlayer extends PlayerOfFormat1<SavedStock> {
  readonly player: number
  readonly flows: SavedFlows | null
}

/** It has a row for each entity. */
export interface SavedFood
  extends Columns<{ ids: EntityId; owners: number; used: number; made: number }> {
  readonly limited: boolean
}

/** It has a row for each stance of a player toward another. `flags` is a sum of `flagBits`. */
export type SavedAlliances = Columns<{ players: number; others: number; flags: number }>

interface AmountsRow {
  ids: EntityId
  owners: number
  /** By resource. */
  amounts: readonly number[]
}

/** It has a row for each entity's rates or stores. */
export type SavedAmounts = Columns<AmountsRow>

/** It has a row for each payment, in the order in which they started. `amounts` is the cost. */
export type SavedPayments = Columns<
  AmountsRow & { times: number; speeds: number; progress: string; finishedAt: number | null }
>

/** What both formats have. */
export interface SharedParts {
  readonly kind: 'economy'
  readonly resources: readonly string[]
  /** The state of the bounty dice. */
  readonly dice: readonly number[]
  readonly food: SavedFood
  readonly alliances: SavedAlliances
}

export interface EconomyOfFormat1 extends SharedParts {
  readonly version: 1
  /** By player number. */
  readonly players: readonly PlayerOfFormat1[]
}

/** The layout of format 2. */
export interface SavedEconomy extends SharedParts {
  readonly version: 2
  readonly clock: ClockState
  /** It gives the `Scale` of the exact amounts. */
  readonly ratePeriod: number
  /** A number below this that has no player was removed, and is not a new seat. */
  readonly seats: number
  /** Those who exist, by ascending number. */
  readonly players: readonly SavedPlayer[]
  readonly flows: SavedAmounts
  readonly stores: SavedAmounts
  readonly payments: SavedPayments
}
