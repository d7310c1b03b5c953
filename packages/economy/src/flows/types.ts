import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../rules/resources'

/** Amounts for each `rules.ratePeriod`, to six decimals. Income is positive, and a drain negative. */
export type Rates<Resource extends string = string> = { readonly [Name in Resource]?: number }

/** What one entity, such as a mine, brings in and uses up as time passes. */
export interface FlowEntry<Resource extends string = string> {
  /** The player whose balances it changes. */
  readonly owner: number
  /** Its rates. A resource that is left out counts as 0. */
  readonly rates: Rates<Resource>
}

/** Income and drains over time, by entity. It is {@link Economy.flow}. */
export interface FlowLedger<Resource extends string = string> {
  /**
   * Says what an entity yields from now on, in place of what it yielded before.
   *
   * @throws If the owner or a resource is unknown, or a rate is not finite.
   * @example
   * ```ts continued Economy
   * economy.flow.set('mill', { owner: 0, rates: { wood: 30, gold: -2 } })
   * ```
   */
  set(id: EntityId, entry: FlowEntry<Resource>): void
  /** Ends an entity's flow, if it has one. */
  clear(id: EntityId): void
  /** Throws if `set` would refuse these rates. */
  check(rates: Rates<Resource>): void
}

/** The room that one entity, such as a barn, adds. */
export interface StorageEntry<Resource extends string = string> {
  /** The player whose capacities it raises. */
  readonly owner: number
  /** Whole amounts. Each resource must be named in `rules.storage`. */
  readonly stores: Cost<Resource>
}

/** Room for resources, by entity. It is {@link Economy.storage}. */
export interface StorageLedger<Resource extends string = string> {
  /**
   * Says how much an entity stores from now on, in place of what it stored before.
   *
   * @throws If the owner is unknown, or a resource is not named in `rules.storage`.
   * @example
   * ```ts continued Economy
   * economy.storage.set('barn', { owner: 0, stores: { wood: 400 } })
   * ```
   */
  set(id: EntityId, entry: StorageEntry<Resource>): void
  /** Takes an entity's room away, if it has any. A balance above the new capacity stays. */
  clear(id: EntityId): void
  /** Throws if `set` would refuse these stores. */
  check(stores: Cost<Resource>): void
}

/** How one resource flows for one player. Each figure is an amount for each `rules.ratePeriod`. */
export interface FlowTotals {
  /** The positive rates, after upkeep. */
  readonly income: number
  /** The negative rates, as a positive number. It includes any part that cannot be paid. */
  readonly drain: number
  /** What jobs draw at their present pace. */
  readonly jobs: number
}

/** How a balance is moving. {@link balanceAt} reads it. */
export interface Drift {
  /** When the balance next moves by one, in ms on the economy's clock. */
  readonly at: number
  /** The ms from each such move to the next. */
  readonly every: number
  /** Where it will stop: at the capacity, or at 0. */
  readonly to: number
}
