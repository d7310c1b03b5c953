import type { PlayerOptions } from '@rtskit/common/jass'
import type { Leaderboards } from '../leaderboards'
import type { Leaderboard } from '../types/handles'

/** What the natives work on. `PlayerHandle` is the script engine's type for a player. */
export interface NativeOptions<PlayerHandle = number> extends PlayerOptions<PlayerHandle> {
  /** Where boards are made. */
  readonly boards: Leaderboards
}

/** A board as a script holds it. */
export type BoardHandle = Leaderboard | null

/** The 27 natives. Indexes count from 0, values are 32-bit integers, and colours clamped bytes. */
export interface Natives<PlayerHandle = number> {
  /** A new, empty, hidden board. */
  CreateLeaderboard(): Leaderboard
  /** Destroys a board, and unassigns it. */
  DestroyLeaderboard(board: BoardHandle): void
  /** Shows or hides it for the local player, or outside a local block for everyone. */
  LeaderboardDisplay(board: BoardHandle, shown: boolean): void
  /** Whether it is displayed to the local player, or outside a local block to everyone. */
  IsLeaderboardDisplayed(board: BoardHandle): boolean
  /** How many rows it has, shown or not. */
  LeaderboardGetItemCount(board: BoardHandle): number
  /** Shows this many rows, and one more while the title is empty. A negative count does nothing. */
  LeaderboardSetSizeByItemCount(board: BoardHandle, count: number): void
  /** Adds a row, which may have no player. */
  LeaderboardAddItem(
    board: BoardHandle,
    label: string | null,
    value: number,
    player: PlayerHandle | null,
  ): void
  /** Removes the row at an index. */
  LeaderboardRemoveItem(board: BoardHandle, index: number): void
  /** Removes a player's first row. */
  LeaderboardRemovePlayerItem(board: BoardHandle, player: PlayerHandle | null): void
  /** Removes every row, and keeps the title and size. */
  LeaderboardClear(board: BoardHandle): void
  /** Sorts once, stably. */
  LeaderboardSortItemsByValue(board: BoardHandle, ascending: boolean): void
  /** Sorts once, stably. A row with no player sorts as -1. */
  LeaderboardSortItemsByPlayer(board: BoardHandle, ascending: boolean): void
  /** Sorts once, stably, by code unit. */
  LeaderboardSortItemsByLabel(board: BoardHandle, ascending: boolean): void
  /** Whether a player has a row. */
  LeaderboardHasPlayerItem(board: BoardHandle, player: PlayerHandle | null): boolean
  /** The index of a player's first row, or -1. */
  LeaderboardGetPlayerIndex(board: BoardHandle, player: PlayerHandle | null): number
  /** Sets the title. */
  LeaderboardSetLabel(board: BoardHandle, label: string | null): void
  /** The title, as it was resolved. */
  LeaderboardGetLabelText(board: BoardHandle): string
  /** Assigns a player a board, or with `null` none. */
  PlayerSetLeaderboard(player: PlayerHandle | null, board: BoardHandle): void
  /** A player's board. */
  PlayerGetLeaderboard(player: PlayerHandle | null): BoardHandle
  /** Sets the title's colour. */
  LeaderboardSetLabelColor(board: BoardHandle, r: number, g: number, b: number, a: number): void
  /** Sets the colour of values that have none of their own. */
  LeaderboardSetValueColor(board: BoardHandle, r: number, g: number, b: number, a: number): void
  /** Shows or hides the title, and the rows' names, values and icons. */
  LeaderboardSetStyle(
    board: BoardHandle,
    showLabel: boolean,
    showNames: boolean,
    showValues: boolean,
    showIcons: boolean,
  ): void
  /** Sets a row's value. */
  LeaderboardSetItemValue(board: BoardHandle, index: number, value: number): void
  /** Sets a row's label. */
  LeaderboardSetItemLabel(board: BoardHandle, index: number, label: string | null): void
  /** Shows or hides a row's label, value and icon. */
  LeaderboardSetItemStyle(
    board: BoardHandle,
    index: number,
    showLabel: boolean,
    showValue: boolean,
    showIcon: boolean,
  ): void
  /** Sets the colour of a row's label. */
  LeaderboardSetItemLabelColor(
    board: BoardHandle,
    index: number,
    r: number,
    g: number,
    b: number,
    a: number,
  ): void
  /** Sets the colour of a row's value. */
  LeaderboardSetItemValueColor(
    board: BoardHandle,
    index: number,
    r: number,
    g: number,
    b: number,
    a: number,
  ): void
}
