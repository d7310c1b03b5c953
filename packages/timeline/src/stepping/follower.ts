/** A stepped member, as the step sees it. All times are whole µs. */
export interface Follower {
  readonly name: string
  /** Throws if the member cannot take a step of this length. `now` is the timeline's time. */
  prepare(now: number, length: number): void
  /** How long from the timeline's `now` until something is due. It is 0 or less if that is now. */
  untilDue(now: number): number
  /**
   * Follows the timeline, which has moved on by `length` to `now`, and does nothing that is due.
   * `fraction` is the part of a µs that a step's end has beyond `now`.
   */
  move(now: number, length: number, fraction: number): void
  /** Does what is due at the timeline's `now`. */
  runDue(now: number): void
  endStep(): void
}
