import {
  checkCallback,
  checkRecord,
  checkSpelling,
  isWhole,
  type KnownKeys,
} from '@rtskit/common/checks'
import { liveHandles, nativeColor, nativeText, playerNumber } from '@rtskit/common/jass'
import type { Leaderboard, LeaderboardRow } from '../types/handles'
import type { SortKey } from '../types/order'
import type { BoardHandle, NativeOptions, Natives } from './types'

/** A script's greatest integer. */
const maxInteger = 2 ** 31 - 1

const optionKeys: KnownKeys<NativeOptions> = {
  boards: 'object',
  localPlayer: 'function',
  playerOf: 'function',
}

/** Converts a script's value to a 32-bit integer. Anything that is not a number becomes 0. */
function toInteger(value: number): number {
  return value | 0
}

/** A script's size leaves out one row on a board with no title: that row takes the title's line. */
function rowsInTitleLine(board: Leaderboard): number {
  return board.label === '' ? 1 : 0
}

/** Keeps the script's size, so a board shows one row more or fewer as its title goes or comes. */
function setTitle(board: Leaderboard, title: string): void {
  const before = rowsInTitleLine(board)
  board.setLabel(title)
  if (board.destroyed || board.size === null) return
  board.setSize(Math.max(0, board.size - before + rowsInTitleLine(board)))
}

/**
 * The natives, with Warcraft's names and argument orders. A null or dead handle, or a bad index,
 * does nothing.
 *
 * @returns The natives, by their names in Warcraft III.
 * @example
 * ```ts
 * import { Leaderboards } from '@rtskit/leaderboard'
 * import { createNatives } from '@rtskit/leaderboard/jass'
 *
 * const boards = new Leaderboards()
 * const natives = createNatives({ boards })
 * const board = natives.CreateLeaderboard()
 * natives.LeaderboardAddItem(board, 'Footmen trained', 0, 0)
 * natives.PlayerSetLeaderboard(0, board)
 * natives.LeaderboardDisplay(board, true)
 * ```
 */
export function createNatives<PlayerHandle = number>(
  options: NativeOptions<PlayerHandle>,
): Natives<PlayerHandle> {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { boards, localPlayer } = options
  checkCallback(localPlayer, 'localPlayer')
  checkCallback(options.playerOf, 'playerOf')
  const live = liveHandles(boards, 'boards')

  const rowAt = (handle: BoardHandle, index: number): LeaderboardRow | undefined => {
    const board = live(handle)
    return board && isWhole(index) && index < board.rowCount ? board.rowAt(index) : undefined
  }
  const rowOf = (board: BoardHandle, handle: PlayerHandle | null): LeaderboardRow | undefined => {
    const player = playerNumber(options, handle)
    return player === undefined ? undefined : live(board)?.rowOf(player)
  }
  const sortBy = (key: SortKey) => (board: BoardHandle, ascending: boolean) =>
    live(board)?.sort(key, ascending ? 'ascending' : 'descending')

  return {
    CreateLeaderboard: () => boards.create(),
    DestroyLeaderboard: (board) => live(board)?.destroy(),
    LeaderboardDisplay: (board, shown) => live(board)?.display(Boolean(shown), localPlayer?.()),
    IsLeaderboardDisplayed: (board) => live(board)?.isDisplayed(localPlayer?.()) ?? false,
    LeaderboardGetItemCount: (board) => live(board)?.rowCount ?? 0,
    LeaderboardSetSizeByItemCount: (handle, count) => {
      const board = live(handle)
      if (board && isWhole(count))
        board.setSize(Math.min(count, maxInteger) + rowsInTitleLine(board))
    },
    LeaderboardAddItem: (board, label, value, handle) => {
      const player = playerNumber(options, handle)
      live(board)?.add({ label: nativeText(label), value: toInteger(value), player })
    },
    LeaderboardRemoveItem: (board, index) => rowAt(board, index)?.remove(),
    LeaderboardRemovePlayerItem: (board, player) => rowOf(board, player)?.remove(),
    LeaderboardClear: (board) => live(board)?.clear(),
    LeaderboardSortItemsByValue: sortBy('value'),
    LeaderboardSortItemsByPlayer: sortBy('player'),
    LeaderboardSortItemsByLabel: sortBy('label'),
    LeaderboardHasPlayerItem: (board, player) => rowOf(board, player) !== undefined,
    LeaderboardGetPlayerIndex: (board, player) => rowOf(board, player)?.index ?? -1,
    LeaderboardSetLabel: (handle, label) => {
      const board = live(handle)
      if (board) setTitle(board, nativeText(label))
    },
    LeaderboardGetLabelText: (board) => live(board)?.label ?? '',
    PlayerSetLeaderboard: (handle, board) => {
      const player = playerNumber(options, handle)
      if (player !== undefined && (!board || live(board))) boards.assign(player, board || null)
    },
    PlayerGetLeaderboard: (handle) => {
      const player = playerNumber(options, handle)
      return player === undefined ? null : (boards.assigned(player) ?? null)
    },
    LeaderboardSetLabelColor: (board, r, g, b, a) =>
      live(board)?.setLabelColor(nativeColor(r, g, b, a)),
    LeaderboardSetValueColor: (board, r, g, b, a) =>
      live(board)?.setValueColor(nativeColor(r, g, b, a)),
    LeaderboardSetStyle: (board, label, names, values, icons) =>
      live(board)?.setStyle({
        showLabel: Boolean(label),
        showNames: Boolean(names),
        showValues: Boolean(values),
        showIcons: Boolean(icons),
      }),
    LeaderboardSetItemValue: (board, index, value) =>
      rowAt(board, index)?.update({ value: toInteger(value) }),
    LeaderboardSetItemLabel: (board, index, label) =>
      rowAt(board, index)?.update({ label: nativeText(label) }),
    LeaderboardSetItemStyle: (board, index, label, value, icon) =>
      rowAt(board, index)?.update({
        showLabel: Boolean(label),
        showValue: Boolean(value),
        showIcon: Boolean(icon),
      }),
    LeaderboardSetItemLabelColor: (board, index, r, g, b, a) =>
      rowAt(board, index)?.update({ labelColor: nativeColor(r, g, b, a) }),
    LeaderboardSetItemValueColor: (board, index, r, g, b, a) =>
      rowAt(board, index)?.update({ valueColor: nativeColor(r, g, b, a) }),
  }
}
