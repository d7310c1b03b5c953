/**
 * Resources, flows, storage, upkeep, food and bounty.
 *
 * @module economy
 */
export type { EntityId, Position } from '@rtskit/common/host'
export type { Snapshot } from '@rtskit/common/snapshot'
export type { Statistics } from './accounts/statistics'
export type { EconomyView } from './accounts/view'
export type { Alliance, Alliances } from './alliances/types'
export { Economy } from './economy'
export type { BalanceEvent, EconomyEvents, Gain, GainKind } from './events/types'
export { balanceAt } from './flows/balance-at'
export type {
  Drift,
  FlowEntry,
  FlowLedger,
  FlowTotals,
  Rates,
  StorageEntry,
  StorageLedger,
} from './flows/types'
export type { FoodEntry, FoodLedger, FoodShortage, FoodTotals } from './food/types'
export type { Bounty, Kill } from './income/bounty'
export type { BountyDice } from './income/dice'
export type { EconomyOptions } from './options'
export type { PaymentEntry, PaymentStatus, Payments } from './payments/types'
export { frozenThrone, reignOfChaos, type WarcraftResource } from './presets'
export type { Cost } from './rules/resources'
export type { EconomyRules } from './rules/rules'
export { type Upkeep, type UpkeepTier, upkeepTiers } from './rules/upkeep-tiers'
export type { EconomySnapshot } from './snapshot/format'
