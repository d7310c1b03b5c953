import type { Clock } from '@rtskit/common/time'
import { FirstError } from '../first-error'
import type { NamedMember } from '../members/read-members'
import type { Follower } from './follower'
import { HookedFollower } from './hooked-follower'
import { PlainFollower } from './plain-follower'

/** How many turns the members may take, together, while time stands still. */
const maxTurnsInMoment = 100_000

/** Moves all members through time together, and stops wherever one has something due. */
export class Stepper {
  readonly #clock: Clock
  /** In the order of the keys, which decides ties. */
  readonly #followers: readonly Follower[]
  /** Ours come first, because they move without calling any of the host's code. */
  readonly #moveOrder: readonly Follower[]
  readonly #errors = new FirstError()
  /** The member that `#findFirst` last found. */
  #first: Follower | undefined

  constructor(clock: Clock, members: readonly NamedMember[]) {
    this.#clock = clock
    this.#followers = members.flatMap(({ name, hooks, stepped }): Follower | [] => {
      if (hooks?.stepping) return new HookedFollower(name, hooks.stepping)
      return stepped ? new PlainFollower(name, stepped) : []
    })
    this.#moveOrder = [
      ...this.#followers.filter((follower) => follower instanceof HookedFollower),
      ...this.#followers.filter((follower) => follower instanceof PlainFollower),
    ]
  }

  /** When the first thing is due, in µs on the timeline's clock. */
  nextDue(isStepping: boolean): number {
    if (!isStepping) this.#prepare(0)
    return this.#clock.micros + this.#findFirst()
  }

  advance(ms: number): void {
    const clock = this.#clock
    const before = clock.fraction
    const end = clock.beginStep(ms)
    const { fraction } = clock
    // The step's fraction of a µs counts only when the step has reached its end.
    clock.moveBy(0, before)
    this.#prepare(end - clock.micros)
    try {
      this.#runUntil(end)
      this.#move(end - clock.micros, fraction)
      this.#endStep()
    } catch (error) {
      // This error has cut the step short, so it matters more than a listener's.
      this.#errors.replace(error)
    }
    this.#errors.throwIfAny()
  }

  #prepare(length: number): void {
    for (const follower of this.#followers) follower.prepare(this.#clock.micros, length)
  }

  /** Returns the µs until the first thing is due, and keeps its member in `#first`. */
  #findFirst(): number {
    const now = this.#clock.micros
    let soonest = Number.POSITIVE_INFINITY
    for (const follower of this.#followers) {
      const wait = follower.untilDue(now)
      if (wait >= soonest) continue
      this.#first = follower
      if (wait <= 0) return 0
      soonest = wait
    }
    return soonest
  }

  #runUntil(end: number): void {
    const clock = this.#clock
    let turns = 0
    for (let wait = this.#findFirst(); clock.micros + wait <= end; wait = this.#findFirst()) {
      if (wait > 0) {
        // Then look again: the move calls the game's own members, which may make something due.
        this.#move(wait, 0)
        turns = 0
        continue
      }
      const follower = this.#first as Follower
      if (++turns > maxTurnsInMoment) throw this.#stuck(follower)
      try {
        follower.runDue(clock.micros)
      } catch (error) {
        this.#errors.keep(error)
      }
    }
  }

  #move(length: number, fraction: number): void {
    const clock = this.#clock
    clock.moveBy(length, fraction)
    for (const follower of this.#moveOrder) {
      try {
        follower.move(clock.micros, length, fraction)
      } catch (error) {
        this.#errors.keep(error)
      }
    }
  }

  #endStep(): void {
    for (const follower of this.#followers) {
      try {
        follower.endStep()
      } catch (error) {
        this.#errors.keep(error)
      }
    }
  }

  #stuck({ name }: Follower): Error {
    const message =
      `The nextDue of "${name}" never moves on: it is still due after ${maxTurnsInMoment} turns ` +
      `at ${this.#clock.now} ms. The game has stopped at that moment`
    return new RangeError(message, { cause: this.#errors.kept })
  }
}
