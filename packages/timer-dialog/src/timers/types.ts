import type { Json } from '@rtskit/common/checks'
import type { Snapshot } from '@rtskit/common/snapshot'

/** A timer is `'idle'` before its first start, and again once a one-shot run has expired. */
export type TimerState = 'idle' | 'running' | 'paused'

/** How to create a {@link Timer}. */
export interface TimerOptions<Tag = Json> {
  /** What the timer is for. It is copied and frozen, and survives a save. */
  readonly tag?: Tag
}

/** How to start a {@link Timer}. */
export interface StartOptions {
  /** Whether it repeats. The shortest period is 0.1 ms. Default: `false`. */
  readonly periodic?: boolean
  /** Names what this run should do on expiry, as {@link Timer.handler}. It survives a save. */
  readonly handler?: string
}

/**
 * A one-shot or periodic timer. Once it is destroyed it reads as idle, and its methods throw, except
 * `destroy`.
 */
export interface Timer<Tag = Json> {
  /** From 1. {@link Timers.get} finds it by this, also after a restore. */
  readonly id: number
  /** The data that it was created with. */
  readonly tag: Tag | undefined
  /** The name that its latest start gave. */
  readonly handler: string | undefined
  /** Whether it is counting down. */
  readonly state: TimerState
  /** Whether its latest start repeats. */
  readonly periodic: boolean
  /** The duration or period of its latest start, in ms; 0 before the first. */
  readonly timeout: number
  /** The ms until it next expires; 0 when idle. */
  readonly remaining: number
  /** The ms that have run of this timeout or period; the whole timeout once it has expired. */
  readonly elapsed: number
  /** Whether `destroy` or a restore has destroyed it. */
  readonly destroyed: boolean
  /**
   * Starts it again from the beginning, in any state. With 0 ms it expires in the next `advance`.
   *
   * @throws If `ms` is negative or not finite, or the timer has been destroyed.
   * @example
   * ```ts continued Timers
   * timer.start(5000)
   * timers.advance(2000)
   * timer.remaining // 3000
   * ```
   */
  start(ms: number, options?: StartOptions): void
  /**
   * Stops the countdown and keeps the time left. Does nothing unless it is running.
   *
   * @example
   * ```ts continued Timers
   * timer.pause()
   * timers.advance(5000)
   * timer.resume()
   * timer.remaining // 1000
   * ```
   */
  pause(): void
  /** Continues after a pause. Does nothing unless it is paused. */
  resume(): void
  /** Destroys it. Its dialogs stay, and show zero. A second call does nothing. */
  destroy(): void
}

/** The events of {@link Timers}. */
export interface TimersEvents<Tag = Json> {
  /** A timer has run out, and `now` is its deadline. A periodic one is already in its next period. */
  expired: [timer: Timer<Tag>]
}

/** Any {@link Timers}, whatever the type of its tags. */
export interface AnyTimers {
  /** See {@link Timers.create}. */
  create(): Timer<unknown>
  /** See {@link Timers.get}. */
  get(id: number): Timer<unknown> | undefined
  /** Adds a listener. */
  on(event: 'expired', listener: (timer: Timer<unknown>) => void): unknown
}

/** The saved state of {@link Timers}. */
export type TimersSnapshot = Snapshot<'timers'>
