import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'

/** Why food is lacking: more farms would cure `'food'`, but not `'ceiling'`. */
export type FoodShortage = 'food' | 'ceiling'

/** The food that one unit or building accounts for. */
export interface FoodEntry {
  /** The player whose totals it counts toward. */
  readonly owner: number
  /** Food that it eats. */
  readonly used: number
  /** Food that it provides. */
  readonly made: number
}

/** The food half of a {@link Treasury}. */
export interface FoodSupply {
  /**
   * Says what an entity contributes now, in place of whatever it did before. `id` is the entity's
   * id, with a suffix such as `#2` if another production on this treasury already uses that id.
   */
  set(id: EntityId, entry: FoodEntry): void
  /** Takes back what an entity contributed. */
  clear(id: EntityId): void
  /** What stops a player from using `amount` more food, if anything. */
  shortage(player: number, amount: number): FoodShortage | undefined
  /** A number that changes whenever `shortage` may. Without it, `shortage` is polled. */
  revision?(player: number): number
  /**
   * A number that changes whenever any player's `revision` does. With it, a player who waits for
   * food costs nothing until food changes. Leave it out if players share their food.
   */
  totalRevision?(): number
}

/** Where production takes its payments. An `Economy` is one, and so is a game's own wallet. */
export interface Treasury<Resource extends string = string> {
  /** The first resource that a player lacks for a cost. It may throw on an unknown player. */
  shortage(player: number, cost: Cost<Resource>): Resource | undefined
  /** Takes the whole cost and returns `true`, or takes nothing and returns `false`. */
  charge(player: number, cost: Cost<Resource>): boolean
  /** Gives a cost back. */
  refund(player: number, cost: Cost<Resource>): void
  /** Throws on an unknown resource. It is called once for each price, when the catalog loads. */
  checkCost?(cost: Cost<Resource>): void
  /**
   * Runs `change` and holds the treasury's own events until it ends. Their listeners need this
   * to be able to change production.
   */
  batch?(change: () => void): void
  /** Without it, food is neither counted nor lacking. */
  readonly food?: FoodSupply | undefined
}
