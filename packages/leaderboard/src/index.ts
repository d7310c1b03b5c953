/**
 * Leaderboards and counted objectives.
 *
 * @module leaderboard
 */
export type { Color, ColorInput, ResolveString, VisibilityState } from '@rtskit/common'
export { Leaderboards } from './leaderboards'
export type { LeaderboardsSnapshot, SavedBoard, SavedRows } from './snapshot/format'
export type {
  BoardOptions,
  BoardStyle,
  Leaderboard,
  SortDirection,
  SortKey,
  SortOrder,
} from './types/board'
export type { LeaderboardsEvents, LeaderboardsOptions, PlayerLook } from './types/leaderboards'
export type { LeaderboardRow, RowFields } from './types/row'
export type { LeaderboardRowView, LeaderboardView } from './types/view'
