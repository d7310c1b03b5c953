/**
 * Steps a game's systems in order of time, and saves and restores them together.
 *
 * @module timeline
 */
export type { Snapshot } from '@rtskit/common/snapshot'
export type { Member, SavedMember, SteppedMember } from './members/types'
export type { TimelineSnapshot } from './snapshot/format'
export { Timeline } from './timeline'
