import { isWhole } from '../checks'

/** How natives learn about players. `PlayerHandle` is the script engine's type for a player. */
export interface PlayerOptions<PlayerHandle = number> {
  /** The player inside a `GetLocalPlayer()` block, and `undefined` outside one. */
  readonly localPlayer?: () => number | undefined
  /** A handle's player number. Leave it out if handles are those numbers. */
  readonly playerOf?: (handle: PlayerHandle) => number | undefined
}

/** A handle's player, or `undefined` for a null or bad handle. */
export function playerNumber<PlayerHandle>(
  { playerOf }: PlayerOptions<PlayerHandle>,
  handle: PlayerHandle | null | undefined,
): number | undefined {
  if (handle === null || handle === undefined) return undefined
  const player: unknown = playerOf ? playerOf(handle) : handle
  return isWhole(player) ? player : undefined
}
