import { checkNonNegative } from '@rtskit/common/checks'
import { type Clock, toMillis } from '@rtskit/common/time'
import type { CheckedTreasury } from './checked-treasury'

/** Each clock rounds its steps to whole µs, so two that take the same steps can differ by this. */
const toleranceMicros = 2

/** Links the treasury's clock to production's. They can start apart, but must move together. */
export class TreasuryClock {
  /** Whether production has yields or payments, which move only with the treasury's clock. */
  isNeeded: boolean
  /** The treasury's time less ours, in µs. It is `undefined` after a save that did not have it. */
  offset: number | undefined
  readonly #clock: Clock
  readonly #treasury: CheckedTreasury

  constructor(clock: Clock, treasury: CheckedTreasury, isNeeded: boolean) {
    this.#clock = clock
    this.#treasury = treasury
    this.isNeeded = isNeeded
  }

  /** Converts a time in ms on the treasury's clock to µs on ours. */
  toOwn(ms: number): number {
    this.offset ??= this.#gap()
    return Math.round(ms * 1000) - this.offset
  }

  /** Takes the two clocks to be level now, if the offset is not known or the treasury is ahead. */
  follow(): void {
    if (this.isNeeded) this.offset = Math.max(this.offset ?? -Infinity, this.#gap())
  }

  /** For a step that production takes alone, if `isNeeded`. Throws if the treasury has not taken it yet. */
  checkBeforeStep(ms: number): void {
    checkNonNegative(ms, 'ms')
    const gap = this.#gap() - Math.round(ms * 1000)
    this.offset ??= gap
    this.#checkLevel(this.offset - gap)
  }

  /** For a step of a timeline. Throws if the treasury was left behind. */
  checkAfterStep(): void {
    if (!this.isNeeded) return
    const gap = this.#gap()
    const behind = (this.offset ?? gap) - gap
    this.offset = gap
    this.#checkLevel(behind)
  }

  #gap(): number {
    return Math.round(this.#treasury.now * 1000) - this.#clock.micros
  }

  #checkLevel(behind: number): void {
    if (behind <= toleranceMicros) return
    throw new RangeError(
      `Production cannot go ${toMillis(behind)} ms ahead of its treasury, because it has yields ` +
        'or progressive payment. Put both in one Timeline, and advance that',
    )
  }
}
