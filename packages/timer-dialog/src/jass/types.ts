import type { TimerDialogs } from '../dialogs/timer-dialogs'
import type { TimerDialog } from '../dialogs/types'
import type { Timers } from '../timers/timers'
import type { Timer } from '../timers/types'

/** A script's function. */
export type Handler = () => void

/** What the natives work on. */
export interface NativeOptions {
  /** Where timers are made. */
  readonly timers: Timers
  /** Where dialogs are made. Without it, `CreateTimerDialog` gives `null`. */
  readonly dialogs?: TimerDialogs
  /** The player inside a `GetLocalPlayer()` block, and `undefined` outside one. */
  readonly localPlayer?: () => number | undefined
  /** The name under which a handler is saved. Default: the function's own `name`. */
  readonly handlerName?: (handler: Handler) => string
  /**
   * The handler with a name. It is what brings handlers back from a save; one that it does not
   * know runs only in the process that started it.
   */
  readonly resolveHandler?: (name: string) => Handler | undefined
}

/** The timer natives. Times are seconds. */
export interface TimerNatives {
  /** A new, idle timer. */
  CreateTimer(): Timer
  /** Ends a timer for good. */
  DestroyTimer(timer: Timer | null): void
  /** Starts a timer afresh. A negative time counts as 0. The handler may be given by its name. */
  TimerStart(
    timer: Timer | null,
    seconds: number,
    periodic: boolean,
    handler: Handler | string | null,
  ): void
  /** Holds the time that remains. */
  PauseTimer(timer: Timer | null): void
  /** Carries on from a pause. */
  ResumeTimer(timer: Timer | null): void
  /** The timer whose handler is running, else `null`. */
  GetExpiredTimer(): Timer | null
  /** The time until it next expires. */
  TimerGetRemaining(timer: Timer | null): number
  /** The time that has run of its timeout or period. */
  TimerGetElapsed(timer: Timer | null): number
  /** The duration or period of its latest start. */
  TimerGetTimeout(timer: Timer | null): number
}

/** The timer dialog natives. Colour channels are bytes, and are clamped. Alpha is ignored. */
export interface DialogNatives {
  /** A new, hidden dialog. With a null or dead timer it shows zero. */
  CreateTimerDialog(timer: Timer | null): TimerDialog | null
  /** Ends a dialog, and leaves its timer alone. */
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
