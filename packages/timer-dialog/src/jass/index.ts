/**
 * Warcraft's timer and timer dialog natives.
 *
 * @module timer-dialog/jass
 */
import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common'
import { dialogNatives } from './dialog-natives'
import { timerNatives } from './timer-natives'
import type { DialogNatives, NativeOptions, TimerNatives } from './types'

export type { DialogNatives, Handler, NativeOptions, TimerNatives } from './types'

const optionKeys: KnownKeys<NativeOptions> = {
  timers: 'object',
  dialogs: 'object',
  localPlayer: 'function',
  handlerName: 'function',
  resolveHandler: 'function',
}

/**
 * The natives, with Warcraft's names and argument orders. A null or dead handle, or a number that
 * makes no sense, does nothing. Make one set for each `Timers`: every set runs the handlers.
 *
 * @example
 * ```ts
 * const natives = createNatives({ timers, dialogs, resolveHandler: (name) => script[name] })
 * const timer = natives.CreateTimer()
 * natives.TimerStart(timer, 90, false, script.Victory)
 * natives.TimerDialogDisplay(natives.CreateTimerDialog(timer), true)
 * ```
 */
export function createNatives(options: NativeOptions): TimerNatives & DialogNatives {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  // The dialogs' first: the timers' add a listener, which bad options should not leave behind.
  return { ...dialogNatives(options), ...timerNatives(options) }
}
