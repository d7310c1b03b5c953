/**
 * Leaderboards and counted objectives.
 *
 * @module leaderboard
 */
export type { Snapshot } from '@rtskit/common/snapshot'
export type { Color, ColorInput, ResolveString } from '@rtskit/common/text'
export { Leaderboards } from './leaderboards'
export type { Column, ColumnFormat, ColumnOptions, ColumnValues } from './types/columns'
export type { Leaderboard, LeaderboardRow } from './types/handles'
export type {
  LeaderboardsEvents,
  LeaderboardsOptions,
  LeaderboardsSnapshot,
} from './types/leaderboards'
export type { BoardOptions, BoardStyle, PlayerLook, RowFields } from './types/options'
export type { SortDirection, SortKey, SortKeys, SortOrder } from './types/order'
export type { LeaderboardRowView, LeaderboardView } from './types/view'
