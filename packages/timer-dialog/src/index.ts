/**
 * Game timers, and the countdown dialogs that show them.
 *
 * @module timer-dialog
 */
export type { Json, JsonLike } from '@rtskit/common/checks'
export type { Snapshot } from '@rtskit/common/snapshot'
export type { Color, ColorInput, ResolveString } from '@rtskit/common/text'
export { type CountdownOptions, formatCountdown } from './dialogs/format-countdown'
export { TimerDialogs } from './dialogs/timer-dialogs'
export type {
  TimerDialog,
  TimerDialogOptions,
  TimerDialogsEvents,
  TimerDialogsOptions,
  TimerDialogsSnapshot,
  TimerDialogView,
} from './dialogs/types'
export { Timers } from './timers/timers'
export type {
  AnyTimers,
  StartOptions,
  Timer,
  TimerOptions,
  TimerState,
  TimersEvents,
  TimersSnapshot,
} from './timers/types'
