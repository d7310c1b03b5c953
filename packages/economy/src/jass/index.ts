/**
 * Warcraft's player-state and alliance natives, for a script engine.
 *
 * @module economy/jass
 */
export type { PlayerOptions } from '@rtskit/common/jass'
export * from './constants'
export { createNatives, type EconomyNatives, type NativeOptions } from './natives'
