import { maxTime } from '@rtskit/common/time'
import type { Stepping } from '@rtskit/common/timeline'
import type { Follower } from './follower'

/** Steps one of the rtskit classes, whose clock can be moved without any event. */
export class HookedFollower implements Follower {
  readonly name: string
  readonly #stepping: Stepping

  constructor(name: string, stepping: Stepping) {
    this.name = name
    this.#stepping = stepping
  }

  prepare(_now: number, length: number): void {
    if (this.#stepping.clock.micros + length <= maxTime * 1000) return
    throw new RangeError(`The step would take "${this.name}" past ${maxTime} ms of game time`)
  }

  untilDue(): number {
    const stepping = this.#stepping
    return stepping.nextDue() - stepping.clock.micros
  }

  move(_now: number, length: number, fraction: number): void {
    this.#stepping.clock.moveBy(length, fraction)
  }

  runDue(): void {
    this.#stepping.runDue()
  }

  endStep(): void {
    this.#stepping.endStep()
  }
}
