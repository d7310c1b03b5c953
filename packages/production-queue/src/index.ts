/**
 * Queues for training, research, upgrades, construction and revival.
 *
 * @module production-queue
 */

export type { Json, JsonLike } from '@rtskit/common/checks'
export type { EntityId } from '@rtskit/common/host'
export type { Snapshot } from '@rtskit/common/snapshot'
export type * from './catalog/definitions'
export type * from './catalog/names'
export type { EntityInfo, RevivableHero } from './entities/entity'
export type * from './events/events'
export type { JobKind } from './kinds/kind-names'
export type * from './options/options'
export type * from './orders/verdict'
export type { Counting } from './players/counts'
export { Production } from './production'
export {
  type ItemState,
  progressAt,
  type QueueItem,
  type QueueState,
  type QueueView,
} from './queues/view'
export type * from './rules/rules'
export { type CompleteProductionRules, warcraftRules } from './rules/warcraft'
export type { ProductionSnapshot } from './snapshot/format'
export type * from './treasury/treasury'
