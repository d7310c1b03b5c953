import type { EntityId } from '@rtskit/common/host'
import type { Cost, Rates } from '../catalog/definitions'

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

/** The part of a {@link Treasury} that serves `yields`. */
export interface FlowLedger<Resource extends string = string> {
  /** Says what something yields and drains now, in place of whatever it did before. */
  set(id: EntityId, entry: { readonly owner: number; readonly rates: Rates<Resource> }): void
  /** Ends that. It does nothing for an unknown id. */
  clear(id: EntityId): void
  /** Throws if it could not take these rates. It is called when the catalog loads. */
  check?(rates: Rates<Resource>): void
}

/** The part of a {@link Treasury} that serves `stores`. */
export interface StorageLedger<Resource extends string = string> {
  /** Says what something stores now, in place of whatever it did before. */
  set(id: EntityId, entry: { readonly owner: number; readonly stores: Cost<Resource> }): void
  /** Ends that. It does nothing for an unknown id. */
  clear(id: EntityId): void
  /** Throws if it could not take these amounts. It is called when the catalog loads. */
  check?(stores: Cost<Resource>): void
}

/** How far a payment has come. Times are in ms on the treasury's clock. */
export interface PaymentStatus<Resource extends string = string> {
  /** The share of the work that is done, from 0 to 1. */
  readonly progress: number
  /** The share of its own speed that the money allows, from 0 to 1. */
  readonly pace: number
  /** How long the whole payment would take at the present speed and pace. */
  readonly duration: number
  /** When it ends at the present pace, or when it ended. It is `Infinity` while it stands still. */
  readonly endsAt: number
  /** The whole part of what it has drawn. */
  readonly paid: Cost<Resource>
}

/** The part of a {@link Treasury} that draws a cost evenly over time. */
export interface PaymentLedger<Resource extends string = string> {
  /** Begins to draw `cost` from `owner`, over `time` ms of work. */
  start(
    id: EntityId,
    payment: {
      readonly owner: number
      readonly cost: Cost<Resource>
      readonly time: number
      readonly speed: number
    },
  ): void
  /** Changes how fast the work is done. At 0 it stands still. */
  setSpeed(id: EntityId, speed: number): void
  /** Returns `undefined` for an unknown id. */
  read(id: EntityId): PaymentStatus<Resource> | undefined
  /** Forgets a payment, and gives back a share of what it drew. Returns the whole part of that. */
  end(id: EntityId, refundShare?: number): Cost<Resource>
  /** A player's payments that are complete, and not yet ended. */
  finished(player: number): readonly EntityId[]
  /** A number that changes whenever the pace of one of the player's payments does. */
  revision(player: number): number
  /** The first time at which a player can pay a cost, at the present rates, or `Infinity`. */
  affordsAt(player: number, cost: Cost<Resource>): number
  /**
   * Calls `listener` whenever a player's money changes other than at a steady rate. With no player,
   * anyone's may have changed. Returns a function that stops the calls.
   */
  watch(listener: (player?: number) => void): () => void
  /** Makes any calls to those listeners that are due by the present moment. */
  catchUp(): void
}

/** Where production takes its payments. An `Economy` is one, and so is a game's own wallet. */
export interface Treasury<Resource extends string = string> {
  /** The first resource that a player lacks for a cost. It may throw on an unknown player. */
  shortage(player: number, cost: Cost<Resource>): Resource | undefined
  /** Takes the whole cost and returns `true`, or takes nothing and returns `false`. */
  charge(player: number, cost: Cost<Resource>): boolean
  /** Gives a cost back. If it throws, it must have given nothing, because it is called again. */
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
  /** Needed by a catalog that has `yields`. */
  readonly flow?: FlowLedger<Resource> | undefined
  /** Needed by a catalog that has `stores`. */
  readonly storage?: StorageLedger<Resource> | undefined
  /** Needed for progressive payment. Without it, a repeat that waits for money polls `shortage`. */
  readonly payments?: PaymentLedger<Resource> | undefined
  /** Its game time in ms. It is needed with `flow` and with `payments`. */
  readonly now?: number | undefined
  /** When a payment next ends or changes pace, at the earliest. */
  readonly nextDue?: number | undefined
  /** Whether a player exists. It is for a treasury whose players can leave. */
  hasPlayer?(player: number): boolean
  /** The present name of a resource in a save: `null` if it was dropped, `undefined` if unknown. */
  currentName?(resource: string): string | null | undefined
}
