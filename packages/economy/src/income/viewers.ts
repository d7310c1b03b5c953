import type { EconomyState } from '../state'

/**
 * Returns the connected ones of these players, frozen. Call it before changing anything, because
 * the host's `isConnected` may throw or may call the economy.
 */
export function connectedOnly(
  { isConnected }: EconomyState,
  players: readonly number[],
): readonly number[] {
  return isConnected ? filterPlayers(players, isConnected) : players
}

function filterPlayers(
  players: readonly number[],
  test: (player: number) => boolean,
): readonly number[] {
  // The built-in `filter` is slow on a frozen array.
  const passed: number[] = []
  for (let i = 0; i < players.length; i++) {
    const player = players[i] as number
    if (test(player)) passed.push(player)
  }
  return passed.length === players.length ? players : Object.freeze(passed)
}
