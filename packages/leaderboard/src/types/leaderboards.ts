import type { ColorInput, ResolveString } from '@rtskit/common'
import type { LeaderboardRow } from './row'

/** How to set up {@link Leaderboards}. */
export interface LeaderboardsOptions {
  /** Applied to a title or a label when it is stored, but never to a name. Default: none. */
  readonly resolveString?: ResolveString
  /**
   * Writes a value. It is asked again only when the row changes, so it should depend on nothing
   * else, and must change nothing. Default: `String`.
   */
  readonly formatValue?: (value: number, row: LeaderboardRow) => string
}

/** How a player appears in their rows. */
export interface PlayerLook {
  /** Always plain text. Default: none. */
  readonly name?: string
  /** The name's colour. Default: the theme's. */
  readonly color?: ColorInput | null
  /** The host's name for a picture, for rows that have none of their own. Default: none. */
  readonly icon?: string | null
}

/** The events of {@link Leaderboards}. */
export interface LeaderboardsEvents {
  /** This player's view may have changed. With no player, anyone's may. */
  change: [player?: number]
}
