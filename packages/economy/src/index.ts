/**
 * Resources, income, upkeep, food and bounty.
 *
 * @module economy
 */
export type { EntityId, Position } from '@rtskit/common'
export type { Alliance, Alliances } from './alliances'
export type { Bounty, BountyDice, Kill } from './bounty'
export { Economy } from './economy'
export type { FoodEntry, FoodLedger, FoodShortage, FoodTotals } from './food'
export { frozenThrone, reignOfChaos, type WarcraftResource } from './presets'
export type { EconomyRules } from './rules'
export type { EconomySnapshot, SavedPlayer, SavedStock } from './snapshot/format'
export type {
  Cost,
  EconomyEvents,
  EconomyOptions,
  EconomyView,
  Gain,
  GainKind,
  Statistics,
} from './types'
export { type Upkeep, type UpkeepTier, upkeepTiers } from './upkeep'
