import { Clock, toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { FirstError } from './first-error'
import { readMembers } from './members/read-members'
import type { Member } from './members/types'
import type { TimelineSnapshot } from './snapshot/format'
import { Saver } from './snapshot/saver'
import { Stepper } from './stepping/stepper'

/**
 * Runs several systems as one game. It steps them in order of time, and saves and restores them
 * together.
 *
 * @example
 * ```ts
 * import { Economy } from '@rtskit/economy'
 * import { Timeline } from '@rtskit/timeline'
 * import { Timers } from '@rtskit/timer-dialog'
 *
 * const economy = new Economy({ players: 1, rules: { resources: ['wood'] } })
 * const timers = new Timers()
 * const game = new Timeline({ economy, timers })
 * ```
 */
export class Timeline {
  readonly #clock = new Clock()
  readonly #stepper: Stepper
  readonly #saver: Saver
  readonly #dispatchers: readonly TimelineHooks['events'][]
  #isBusy = false

  /**
   * @param members - The systems, by name. The names appear in saves, and their order decides which
   * member goes first when two have something due at the same moment.
   */
  constructor(members: Readonly<Record<string, Member>>) {
    const named = readMembers(members)
    this.#stepper = new Stepper(this.#clock, named)
    this.#saver = new Saver(this.#clock, named)
    // Dialogs share the dispatcher of their timers.
    this.#dispatchers = [...new Set(named.flatMap(({ hooks }) => hooks?.events ?? []))]
  }

  /** Game time in ms. It starts at 0, and is saved. */
  get now(): number {
    return this.#clock.now
  }

  /**
   * The game time in ms before which nothing happens, or `Infinity` if nothing waits. A server can
   * sleep until then. It is exact if the game has no flows.
   */
  get nextDue(): number {
    return toMillis(this.#stepper.nextDue(this.#isBusy))
  }

  /**
   * Moves every member on by `ms`. Everything happens in order of time, so one long step gives the
   * same result as many short ones.
   *
   * @throws The first error from a listener, after the step has finished.
   * @example
   * ```ts continued Timeline
   * economy.flow.set('mill', { owner: 0, rates: { wood: 1 } })
   * game.advance(8 * 3_600_000) // eight hours
   * economy.balance(0, 'wood') // 28800
   * ```
   */
  advance(ms: number): void {
    this.#checkIdle('advance')
    this.#isBusy = true
    try {
      this.#stepper.advance(ms)
    } finally {
      this.#isBusy = false
    }
  }

  /**
   * Saves the time and every member that has `snapshot` and `restore`.
   *
   * @returns Plain data that survives `JSON.stringify`.
   * @example
   * ```ts continued Timeline
   * const file = JSON.stringify(game.snapshot())
   * ```
   */
  snapshot(): TimelineSnapshot {
    return this.#saver.save()
  }

  /**
   * Returns every member to a snapshot. Listeners hear nothing until all are restored. A member
   * that the snapshot lacks returns to the state that it had when it joined.
   *
   * @throws If the snapshot is damaged or has an unknown member. Then nothing has changed.
   * @example
   * ```ts continued Timeline
   * const file = JSON.stringify(game.snapshot())
   * game.restore(JSON.parse(file))
   * ```
   */
  restore(snapshot: unknown): void {
    this.#checkIdle('restore')
    this.#isBusy = true
    for (const events of this.#dispatchers) events.hold()
    try {
      this.#saver.load(snapshot)
    } catch (error) {
      for (const events of this.#dispatchers) events.discard()
      throw error
    } finally {
      for (const events of this.#dispatchers) events.release()
      this.#isBusy = false
    }
    this.#tellListeners()
  }

  #checkIdle(method: string): void {
    if (this.#isBusy) throw new Error(`${method} cannot be called from a listener or callback`)
    for (const events of this.#dispatchers) events.checkIdle(method)
  }

  #tellListeners(): void {
    const errors = new FirstError()
    for (const events of this.#dispatchers) {
      try {
        events.finish()
      } catch (error) {
        errors.keep(error)
      }
    }
    errors.throwIfAny()
  }
}
