/** One player's running totals for one resource. Each stops at `Number.MAX_SAFE_INTEGER`. */
export interface Statistics {
  /** Income, before upkeep and the cap. */
  readonly gathered: number
  /** Grants, before the cap. */
  readonly granted: number
  /** Bounty, before the cap. */
  readonly bounty: number
  /** What arrived of income, grants and bounty. */
  readonly credited: number
  /** Income that upkeep took. */
  readonly lostToUpkeep: number
  /** What did not fit under the cap. */
  readonly lostToCap: number
  /** Charges less refunds; negative if more was refunded than charged. */
  readonly spent: number
  /** Tribute sent. */
  readonly given: number
  /** Tribute received. */
  readonly received: number
}
