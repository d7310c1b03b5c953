import { reject } from '@rtskit/common'

/** Call it before changing anything: the host's `isConnected` may throw or call back in. */
export type ViewerFilter = (players: readonly number[]) => readonly number[]

/** Narrows those who may see a gain to those who are there to see it. */
export function connectedOnly(isConnected?: (player: number) => boolean): ViewerFilter {
  if (isConnected === undefined) return (players) => players
  if (typeof isConnected !== 'function') reject('isConnected', 'a function', isConnected)
  return (players) => {
    // `filter` is slow on a frozen array.
    const connected: number[] = []
    for (let i = 0; i < players.length; i++) {
      const player = players[i] as number
      if (isConnected(player)) connected.push(player)
    }
    return connected.length === players.length ? players : Object.freeze(connected)
  }
}
