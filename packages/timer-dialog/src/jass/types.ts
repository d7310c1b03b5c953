import type { TimerDialogs } from '../dialogs/timer-dialogs'
import type { TimerDialog } from '../dialogs/types'
import type { AnyTimers, Timer } from '../timers/types'

/** A script's function. */
export type Handler = () => void

/** What the natives work on. */
export interface NativeOptions {
  /** The `Timers` in which timers are made. */
  readonly timers: AnyTimers
  /** Where dialogs are made. Without it, `CreateTimerDialog` returns `null`. */
  readonly dialogs?: TimerDialogs
  /** The player inside a `GetLocalPlayer()` block, and `undefined` outside one. */
  readonly localPlayer?: () => number | undefined
  /** The name under which a handler is saved. Default: the function's own `name`. */
  readonly handlerName?: (handler: Handler) => string
  /**
   * Returns the handler that has this name, so that handlers work after a restore. A handler that
   * it cannot find runs only in the process that started its timer.
   */
  readonly resolveHandler?: (name: string) => Handler | undefined
}

/** The timer natives. Times are seconds. */
export interface TimerNatives {
  /** A new, idle timer. */
  CreateTimer(): Timer
  /** Destroys a timer. */
  DestroyTimer(timer: Timer<unknown> | null): void
  /** Starts a timer from the beginning. A negative time counts as 0. The handler may be given by its name. */
  TimerStart(
    timer: Timer<unknown> | null,
    seconds: number,
    periodic: boolean,
    handler: Handler | string | null,
  ): void
  /** Stops the countdown and keeps the time left. */
  PauseTimer(timer: Timer<unknown> | null): void
  /** Continues after a pause. */
  ResumeTimer(timer: Timer<unknown> | null): void
  /** The timer whose handler is running, else `null`. */
  GetExpiredTimer(): Timer | null
  /** The time until it next expires. */
  TimerGetRemaining(timer: Timer<unknown> | null): number
  /** The time that has run of its timeout or period. */
  TimerGetElapsed(timer: Timer<unknown> | null): number
  /** The duration or period of its latest start. */
  TimerGetTimeout(timer: Timer<unknown> | null): number
}

/** The timer dialog natives. Colour channels are bytes, and are clamped. Alpha is ignored. */
export interface DialogNatives {
  /** A new, hidden dialog. With a null or dead timer it shows zero. */
  CreateTimerDialog(timer: Timer<unknown> | null): TimerDialog | null
  /** Destroys a dialog. Its timer continues. */
  DestroyTimerDialog(dialog: TimerDialog | null): void
  /** Sets the title; a null one is empty. */
  TimerDialogSetTitle(dialog: TimerDialog | null, title: string | null): void
  /** Sets the title's colour. */
  TimerDialogSetTitleColor(
    dialog: TimerDialog | null,
    r: number,
    g: number,
    b: number,
    a: number,
  ): void
  /** Sets the time's colour. */
  TimerDialogSetTimeColor(
    dialog: TimerDialog | null,
    r: number,
    g: number,
    b: number,
    a: number,
  ): void
  /** Shows the remaining time multiplied by a factor. A negative one counts as 0. */
  TimerDialogSetSpeed(dialog: TimerDialog | null, factor: number): void
  /** Makes the dialog leave its timer and count these seconds down alone. */
  TimerDialogSetRealTimeRemaining(dialog: TimerDialog | null, seconds: number): void
  /** Shows or hides it for the local player, or outside a local block for everyone. */
  TimerDialogDisplay(dialog: TimerDialog | null, shown: boolean): void
  /** Whether the local player sees it, or outside a local block whether everyone does. */
  IsTimerDialogDisplayed(dialog: TimerDialog | null): boolean
}
