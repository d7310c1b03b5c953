/** One player's stance toward another. Between two players, all start `false`. */
export interface Alliance {
  /** A friend: killing their units pays no bounty. */
  readonly allied: boolean
  /** Kept for the host's fog of war. It reveals no resources. */
  readonly sharedVision: boolean
  /** Kept for the host's orders. It reveals no resources. */
  readonly sharedControl: boolean
  /** With `allied`, lets this player see the other's resources and gains. */
  readonly advancedControl: boolean
}

/** Stances between players, each in one direction. It is {@link Economy.alliances}. */
export interface Alliances {
  /** Changes the given flags of `player` toward `other`. Toward oneself it does nothing. */
  set(player: number, other: number, flags: Partial<Alliance>): void
  /** The stance of `player` toward `other`. Toward oneself every flag is `true`. */
  get(player: number, other: number): Alliance
}
