/**
 * Warcraft's text tag natives, the store behind them, and the way to its clients.
 *
 * @module texttag/jass
 */
export type { ClockState, VisibilityState } from '@rtskit/common'
export type { NativeOptions, TextTagNatives } from './native-types'
export { createNatives } from './natives'
export { ScriptTags } from './script-tags'
export type { SavedScriptTag, ScriptTagsSnapshot } from './snapshot'
export { ScriptTagSync, type ScriptTagSyncOptions } from './sync'
export type * from './types'
export { diffScriptTags, type ScriptTagUpdate } from './updates'
