/**
 * Game timers, and the countdown dialogs that show them.
 *
 * @module timer-dialog
 */
export type {
  ClockState,
  Color,
  ColorInput,
  Json,
  ResolveString,
  VisibilityState,
} from '@rtskit/common'
export { formatCountdown } from './dialogs/format-countdown'
export type { SavedDialog, TimerDialogsSnapshot } from './dialogs/snapshot'
export { TimerDialogs } from './dialogs/timer-dialogs'
export type {
  TimerDialog,
  TimerDialogOptions,
  TimerDialogsEvents,
  TimerDialogsOptions,
  TimerDialogView,
} from './dialogs/types'
export type { TimersSnapshot } from './timers/snapshot'
export { Timers } from './timers/timers'
export type { StartOptions, Timer, TimerOptions, TimerState, TimersEvents } from './timers/types'
