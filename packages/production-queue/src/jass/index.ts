/**
 * Warcraft III's natives for food by unit type and for a player's tech.
 *
 * @module production-queue/jass
 */
export type { PlayerOptions } from '@rtskit/common/jass'
export { createNatives, type NativeOptions, type ProductionNatives } from './natives'
