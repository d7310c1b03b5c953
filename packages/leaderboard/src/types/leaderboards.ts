import type { Snapshot } from '@rtskit/common/snapshot'
import type { ResolveString } from '@rtskit/common/text'
import type { LeaderboardRow } from './handles'

/** How to set up {@link Leaderboards}. */
export interface LeaderboardsOptions {
  /** Applied to a title or a label when it is stored, but never to a name. Default: none. */
  readonly resolveString?: ResolveString
  /**
   * Turns a value into text. It is called again only when the row changes, so it should depend on
   * nothing else. It must not change the boards. `column` is the key of the value's column, if it is
   * in one. It is not called for a column of times. Default: `String`.
   */
  readonly formatValue?: (value: number, row: LeaderboardRow, column?: string) => string
}

/** The events of {@link Leaderboards}. */
export interface LeaderboardsEvents {
  /** This player's view may have changed. With no player, any view may have changed. */
  change: [player?: number]
}

/** The saved state of {@link Leaderboards}. */
export type LeaderboardsSnapshot = Snapshot<'leaderboards'>
