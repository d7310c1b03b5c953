import { isWhole } from './checks'
import { type Color, toByte } from './color'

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

/** A script's four channels as a colour. One that is not a number counts as 0. */
export function nativeColor(r: number, g: number, b: number, a: number): Color {
  return [toByte(r) || 0, toByte(g) || 0, toByte(b) || 0, toByte(a) || 0]
}

/** The four characters of a rawcode: `0x68666f6f` is `'hfoo'`. */
export function rawcodeText(code: number): string {
  return String.fromCharCode(code >>> 24, (code >>> 16) & 255, (code >>> 8) & 255, code & 255)
}
