import type { Dispatcher } from '../events'
import type { Clock } from '../time'

/** What a `Timeline` needs from one of our classes. Each has it as `timelineHooks`. */
export interface TimelineHooks {
  readonly events: Pick<Dispatcher<object>, 'checkIdle' | 'hold' | 'release' | 'discard' | 'finish'>
  /** Set if its snapshot refers to the objects of another member, as dialogs do to timers. */
  readonly restoresLate?: boolean
  /** Left out by a member that has no clock. */
  readonly stepping?: Stepping
}

/** A member's `advance`, taken apart so that a timeline can interleave it with others. */
export interface Stepping {
  /**
   * The timeline moves it directly, and never past `nextDue`. From then on the member must be right
   * to read and to change, though `runDue` has not been called yet.
   */
  readonly clock: Clock
  /** When `runDue` next has work, in µs on `clock`, or `Infinity`. It must change nothing. */
  nextDue(): number
  /** Does everything that is due at the present moment, and tells the listeners. */
  runDue(): void
  /** Called once at the end of each step, when every member has reached that time. */
  endStep(): void
}
