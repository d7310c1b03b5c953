import { checkFinite, reject } from '@rtskit/common/checks'
import { floorMicros, toMillis } from '@rtskit/common/time'
import type { SteppedMember } from '../members/types'
import type { Follower } from './follower'

/** Steps a game's own system, through its `advance`. */
export class PlainFollower implements Follower {
  readonly name: string
  readonly #member: SteppedMember
  /** Its clock less the timeline's, in ms. Each step aims at this, so errors cannot add up. */
  #offset = 0
  /** Both clocks when the timeline last moved it. If either differs, the host has set it since. */
  #seenNow = Number.NaN
  #seenTimelineNow = Number.NaN

  constructor(name: string, member: SteppedMember) {
    this.name = name
    this.#member = member
  }

  prepare(now: number): void {
    const own = this.#member.now
    if (own === this.#seenNow && now === this.#seenTimelineNow) return
    checkFinite(own, `${this.name}.now`)
    // To a whole µs, or the error in the last digit of a restored clock would stay for ever.
    const offset = own - toMillis(now)
    const rounded = toMillis(Math.round(offset * 1000))
    this.#offset = Math.abs(offset - rounded) < 1e-6 ? rounded : offset
    this.#seenNow = own
    this.#seenTimelineNow = now
  }

  untilDue(now: number): number {
    const { nextDue } = this.#member
    if (typeof nextDue !== 'number' || Number.isNaN(nextDue)) {
      reject(`${this.name}.nextDue`, 'a time in ms, or Infinity', nextDue)
    }
    // Rounded up, to the first whole µs at or after the moment.
    return -floorMicros((this.#offset - nextDue) * 1000) - now
  }

  move(now: number): void {
    // If something is due, `advance` would do it, so the member waits for its turn.
    if (this.untilDue(now) > 0) this.#advanceTo(toMillis(now) + this.#offset, now)
  }

  runDue(now: number): void {
    // A floating-point error can leave `nextDue` just past the present.
    this.#advanceTo(Math.max(toMillis(now) + this.#offset, this.#member.nextDue), now)
  }

  endStep(): void {}

  #advanceTo(time: number, now: number): void {
    const member = this.#member
    try {
      member.advance(Math.max(0, time - member.now))
    } finally {
      this.#seenNow = member.now
      this.#seenTimelineNow = now
    }
  }
}
