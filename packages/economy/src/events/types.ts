import type { Position } from '@rtskit/common/host'

/** Where a gain came from. Only `'income'` pays upkeep. */
export type GainKind = 'income' | 'grant' | 'bounty' | 'tribute'

/** Resources that have reached a player's balance. */
export interface Gain<Resource extends string = string, At = Position> {
  /** The player who was credited. */
  readonly player: number
  /** What they gained. */
  readonly resource: Resource
  /** What arrived, after upkeep and the cap. At least 1. */
  readonly amount: number
  /** What was offered, before upkeep and the cap. */
  readonly gross: number
  /** Where it came from. */
  readonly kind: GainKind
  /** The place or entity that the caller gave, untouched. */
  readonly at: At | undefined
  /** The connected players who may see it, ascending. It is frozen, and can be empty. */
  readonly viewers: readonly number[]
}

/** A balance that flows or jobs have brought to its capacity, or to 0. */
export interface BalanceEvent<Resource extends string = string> {
  /** Whose balance it is. */
  readonly player: number
  /** Which resource it is. */
  readonly resource: Resource
  /** When it got there, in ms on the economy's clock. */
  readonly time: number
}

/** The events of an {@link Economy}. Each fires after its change is complete. */
export interface EconomyEvents<Resource extends string = string, At = Position> {
  /** Resources have arrived. */
  gain: [gain: Gain<Resource, At>]
  /** A balance has risen to its capacity. It fires again only after it has been a whole unit below. */
  full: [event: BalanceEvent<Resource>]
  /** A balance has fallen to 0. It fires again only after it has been at least 1. */
  empty: [event: BalanceEvent<Resource>]
  /** This player's view, or who may see it, may have changed. With no player, anyone's may. */
  change: [player?: number]
}
