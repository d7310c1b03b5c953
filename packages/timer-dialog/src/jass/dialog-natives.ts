import { checkCallback } from '@rtskit/common/checks'
import { clampReal, liveHandles, nativeColor, nativeText, toDuration } from '@rtskit/common/jass'
import { maxSpeed } from '../limits'
import type { DialogNatives, NativeOptions } from './types'

/** The game ignores a script's alpha here, and real maps pass 0. */
const opaque = 255

/** Makes the dialog natives. */
export function dialogNatives({ timers, dialogs, localPlayer }: NativeOptions): DialogNatives {
  checkCallback(localPlayer, 'localPlayer')
  const liveTimer = liveHandles(timers, 'timers')
  const live = dialogs === undefined ? () => undefined : liveHandles(dialogs, 'dialogs')
  return {
    CreateTimerDialog: (timer) => dialogs?.create(liveTimer(timer)) ?? null,
    DestroyTimerDialog: (dialog) => live(dialog)?.destroy(),
    TimerDialogSetTitle: (dialog, title) => live(dialog)?.setTitle(nativeText(title)),
    TimerDialogSetTitleColor: (dialog, r, g, b) =>
      live(dialog)?.setTitleColor(nativeColor(r, g, b, opaque)),
    TimerDialogSetTimeColor: (dialog, r, g, b) =>
      live(dialog)?.setTimeColor(nativeColor(r, g, b, opaque)),
    TimerDialogSetSpeed: (dialog, factor) => {
      const speed = clampReal(factor, maxSpeed)
      if (speed !== undefined) live(dialog)?.setSpeed(speed)
    },
    TimerDialogSetRealTimeRemaining: (dialog, seconds) => {
      const ms = toDuration(seconds)
      if (ms !== undefined) live(dialog)?.setRealTimeRemaining(ms)
    },
    TimerDialogDisplay: (dialog, shown) => live(dialog)?.display(Boolean(shown), localPlayer?.()),
    IsTimerDialogDisplayed: (dialog) => live(dialog)?.isDisplayed(localPlayer?.()) ?? false,
  }
}
