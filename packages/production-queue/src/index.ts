/**
 * Queues for training, research, upgrades, construction and revival.
 *
 * @module production-queue
 */
export type { EntityId, Json } from '@rtskit/common'
export type * from './catalog/types'
export { Production } from './production'
export type * from './snapshot/format'
export type * from './treasury'
export type * from './types'
export type * from './verdict'
export { progressAt, type QueueItem, type QueueState, type QueueView } from './view'
