/** A system that has a clock. The timeline steps it. */
export interface SteppedMember {
  /** The time on its own clock, in ms. */
  readonly now: number
  /** When something next happens in it, in ms on its own clock. `Infinity` if nothing waits. */
  readonly nextDue: number
  /** Moves its clock on by `ms`, and does everything that is due by then. */
  advance(ms: number): void
}

/** A system that has state. The timeline saves it. */
export interface SavedMember {
  /** Returns its state, as data that survives `JSON.stringify`. */
  snapshot(): unknown
  /** Returns to a state that `snapshot` gave. It should throw if the data is damaged. */
  restore(snapshot: never): void
}

/** A part of the game: one of the rtskit classes, or your own system. It can be both kinds. */
export type Member = SteppedMember | SavedMember
