import type { Position } from '@rtskit/common'
import type { FoodTotals } from './food'
import type { EconomyRules } from './rules'
import type { Upkeep } from './upkeep'

/** How to set up an {@link Economy}. */
export interface EconomyOptions<Resource extends string = string> {
  /** How many players there are, from 1 to 4,096. They are numbered from 0. */
  readonly players: number
  /** The resources, caps and upkeep. They are copied. */
  readonly rules: EconomyRules<Resource>
  /** Seeds the bounty dice: an integer, of which the low 32 bits count. Default: 0. */
  readonly seed?: number
  /** Asked at each gain, to leave absent players out of `viewers`. Default: all are connected. */
  readonly isConnected?: (player: number) => boolean
}

/** Whole amounts by resource. One that is left out counts as 0. */
export type Cost<Resource extends string = string> = { readonly [Name in Resource]?: number }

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

/** The events of an {@link Economy}. Each fires once its change is whole. */
export interface EconomyEvents<Resource extends string = string, At = Position> {
  /** Resources have arrived. */
  gain: [gain: Gain<Resource, At>]
  /** This player's view, or who may see it, may have changed. With no player, anyone's may. */
  change: [player?: number]
}

/** What a player's resource bar shows. Frozen plain data. */
export interface EconomyView<Resource extends string = string> {
  /** How much of each resource the player has. */
  readonly balances: Readonly<Record<Resource, number>>
  /** Food used and made. */
  readonly food: FoodTotals
  /** The upkeep in force. */
  readonly upkeep: Upkeep<Resource>
}

/** One player's running totals for one resource. Each stops at `Number.MAX_SAFE_INTEGER`. */
export interface Statistics {
  /** Income, before upkeep and the cap. */
  readonly gathered: number
  /** Grants, before the cap. */
  readonly granted: number
  /** Bounty, before the cap. */
  readonly bounty: number
  /** What arrived of income, grants and bounty. */
  readonly credited: number
  /** Income that upkeep took. */
  readonly lostToUpkeep: number
  /** What did not fit under the cap. */
  readonly lostToCap: number
  /** Charges less refunds; negative if more was refunded than charged. */
  readonly spent: number
  /** Tribute sent. */
  readonly given: number
  /** Tribute received. */
  readonly received: number
}
