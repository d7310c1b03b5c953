import type { Snapshot } from '@rtskit/common/snapshot'
import type { Color, ColorInput, ResolveString } from '@rtskit/common/text'
import type { AnyTimers, Timer } from '../timers/types'

/** How to set up {@link TimerDialogs}. */
export interface TimerDialogsOptions {
  /** The {@link Timers} whose timers it shows, and whose clock it follows. */
  readonly timers: AnyTimers
  /** Applied to a title when it is stored. Default: none. */
  readonly resolveString?: ResolveString
  /** Writes a time, given in ms rounded up to a whole second. Default: {@link formatCountdown}. */
  readonly formatTime?: (ms: number) => string
}

/** Shows a timer, and never changes it. Once it is destroyed its methods throw, except `destroy`. */
export interface TimerDialog {
  /** From 1. {@link TimerDialogs.get} finds it by this, also after a restore. */
  readonly id: number
  /** The timer that it shows, unless that timer has been destroyed. */
  readonly timer: Timer | undefined
  /** `'Remaining'` at first. */
  readonly title: string
  /** The title's colour, or `null` for the theme's. It is `null` at first. */
  readonly titleColor: Color | null
  /** The time's colour, or `null` for the theme's. It is `null` at first. */
  readonly timeColor: Color | null
  /** What the time is multiplied by; 1 at first. */
  readonly speed: number
  /** The time that it shows, in ms, before rounding. */
  readonly remaining: number
  /** Whether `destroy` or a restore has destroyed it. */
  readonly destroyed: boolean
  /** Stores the title, through `resolveString`. */
  setTitle(title: string): void
  /** Sets the title's colour, or with `null` clears it. */
  setTitleColor(color: ColorInput | null): void
  /** Sets the time's colour, or with `null` clears it. */
  setTimeColor(color: ColorInput | null): void
  /** Shows the remaining time multiplied by a factor from 0 to 1,000,000. */
  setSpeed(speed: number): void
  /** Shows another timer, or with `null` none. */
  setTimer(timer: Timer<unknown> | null): void
  /** Leaves its timer and counts `ms` of game time down alone. It stays at zero and fires nothing. */
  setRealTimeRemaining(ms: number): void
  /** Shows or hides it for one player, or with no player for everyone. It is hidden at first. */
  display(shown: boolean, player?: number): void
  /** Whether this player sees it, or with no player whether everyone does. */
  isDisplayed(player?: number): boolean
  /** Destroys it, and frees its slot. Its timer continues. A second call does nothing. */
  destroy(): void
}

/** What one dialog shows. Frozen plain data. */
export interface TimerDialogView {
  /** The dialog's id. */
  readonly id: number
  /** Its title. */
  readonly title: string
  /** Its time, such as `'09:07'`. */
  readonly time: string
  /** The title's colour, or `null` for the theme's. */
  readonly titleColor: Color | null
  /** The time's colour, or `null` for the theme's. */
  readonly timeColor: Color | null
}

/** The events of {@link TimerDialogs}. */
export interface TimerDialogsEvents {
  /** This player's view may have changed. With no player, any view may have changed. */
  change: [player?: number]
}

/** How to create a {@link TimerDialog}. */
export interface TimerDialogOptions {
  /** Stored through `resolveString`. Default: `'Remaining'`. */
  readonly title?: string
  /** Whether everyone sees it. Default: `false`. */
  readonly displayed?: boolean
}

/** The saved state of {@link TimerDialogs}. */
export type TimerDialogsSnapshot = Snapshot<'timer-dialogs'>
