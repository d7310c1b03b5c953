import type { EntityId } from '@rtskit/common/host'

/** The food that one unit or building accounts for. Amounts may be in halves. */
export interface FoodEntry {
  /** The player whose totals it counts toward. */
  readonly owner: number
  /** Food that it eats. Default: 0. */
  readonly used?: number
  /** Food that it provides. Default: 0. */
  readonly made?: number
}

/** A player's food. */
export interface FoodTotals {
  /** Food in use. It can be above the cap. */
  readonly used: number
  /** Food provided, including any above the ceiling. */
  readonly made: number
  /** `made`, but no more than the ceiling. */
  readonly cap: number
}

/** Why there is not enough food. More farms would solve `'food'`, but not `'ceiling'`. */
export type FoodShortage = 'food' | 'ceiling'

/** Food by entity, and each player's totals. It is {@link Economy.food}. */
export interface FoodLedger {
  /** Whether food limits are on. Default: `true`. */
  readonly limited: boolean
  /**
   * Says what an entity contributes now, in place of what it contributed before.
   *
   * @throws If the owner is unknown, or an amount of food is not valid.
   * @example
   * ```ts continued Economy
   * economy.food.set('farm', { owner: 0, made: 6 })
   * economy.food.set('worker', { owner: 0, used: 1 })
   * economy.food.of(0) // { used: 1, made: 6, cap: 6 }
   * ```
   */
  set(id: EntityId, entry: FoodEntry): void
  /** Takes back exactly what an entity contributed, if anything. */
  clear(id: EntityId): void
  /** A player's totals. */
  of(player: number): FoodTotals
  /** What stops a player from using `amount` more food, if anything. 0 always fits. */
  shortage(player: number, amount: number): FoodShortage | undefined
  /** A number that rises when this player's `shortage` may have changed. It is not saved. */
  revision(player: number): number
  /** A number that rises when any player's `revision` does. It is not saved. */
  totalRevision(): number
  /** The highest that a player's cap can be; 0 for no ceiling. */
  ceiling(player: number): number
  /** Gives a player a ceiling in place of the rules' one; 0 for none. */
  setCeiling(player: number, ceiling: number): void
  /** Sets the total of food used. The difference from the entities' sum stays as an offset. */
  setUsed(player: number, used: number): void
  /** Sets the total of food made. The difference from the entities' sum stays as an offset. */
  setMade(player: number, made: number): void
  /** Switches food limits for everyone. While they are off, food and upkeep still count. */
  setLimited(limited: boolean): void
}
