/**
 * Warcraft's leaderboard natives.
 *
 * @module leaderboard/jass
 */
export type { PlayerOptions } from '@rtskit/common/jass'
export { createNatives } from './natives'
export type { BoardHandle, NativeOptions, Natives } from './types'
