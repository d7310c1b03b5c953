import type { Position } from '@rtskit/common/host'

/** Where a gain came from. Only `'income'` pays upkeep. */
export type GainKind = 'income' | 'grant' | 'bounty' | 'tribute'

/** Resources that have reached a player's balance. It is frozen, apart from `at`. */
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
  /** The connected players who may see it, ascending. It can be empty. */
  readonly viewers: readonly number[]
}

/** The events of an {@link Economy}. Each fires after its change is complete. */
export interface EconomyEvents<Resource extends string = string, At = Position> {
  /** Resources have arrived. */
  gain: [gain: Gain<Resource, At>]
  /** This player's view, or who may see it, may have changed. With no player, anyone's may. */
  change: [player?: number]
}
