/**
 * Warcraft's text tag natives, the store that they work on, and the code that shows it on clients.
 *
 * @module texttag/jass
 */
export type { Snapshot } from '@rtskit/common/snapshot'
export { diffScriptTags, type ScriptTagUpdate } from './diff'
export type { NativeOptions, TextTagNatives } from './native-types'
export { createNatives } from './natives'
export { ScriptTags } from './script-tags'
export type { ScriptTagsSnapshot } from './snapshot'
export { ScriptTagSync, type ScriptTagSyncOptions } from './sync'
export type * from './types'
