/**
 * Warcraft's timer and timer dialog natives.
 *
 * @module timer-dialog/jass
 */
import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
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
 * makes no sense, does nothing. Make only one set for each `Timers`, because every set runs the
 * handlers.
 *
 * @returns The natives, by their names in Warcraft III.
 * @example
 * ```ts
 * import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
 * import { createNatives } from '@rtskit/timer-dialog/jass'
 *
 * const script: Record<string, () => void> = { Victory: () => console.log('Victory') }
 * const timers = new Timers()
 * const dialogs = new TimerDialogs({ timers })
 * const natives = createNatives({ timers, dialogs, resolveHandler: (name) => script[name] })
 * const timer = natives.CreateTimer()
 * natives.TimerStart(timer, 90, false, script.Victory)
 * natives.TimerDialogDisplay(natives.CreateTimerDialog(timer), true)
 * ```
 */
export function createNatives(options: NativeOptions): TimerNatives & DialogNatives {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  // The timer natives add a listener, so they come last, when every other option has been checked.
  return { ...dialogNatives(options), ...timerNatives(options) }
}
