import { liveHandles, toDuration } from '@rtskit/common/jass'
import type { Timer } from '../timers/types'
import { Handlers } from './handlers'
import type { NativeOptions, TimerNatives } from './types'

/** Makes the timer natives, and adds the `expired` listener that runs their handlers. */
export function timerNatives(options: NativeOptions): TimerNatives {
  const { timers } = options
  const handlers = new Handlers(options)
  const live = liveHandles(timers, 'timers')
  let expired: Timer | null = null

  timers.on('expired', (timer) => {
    const handler = handlers.find(timer)
    expired = timer as Timer
    try {
      handler?.()
    } finally {
      expired = null
    }
  })

  return {
    CreateTimer: () => timers.create() as Timer,
    DestroyTimer: (timer) => live(timer)?.destroy(),
    TimerStart: (handle, seconds, periodic, handler) => {
      const timer = live(handle)
      const ms = toDuration(seconds)
      if (!timer || ms === undefined) return
      timer.start(ms, { periodic: Boolean(periodic), handler: handlers.register(timer, handler) })
    },
    PauseTimer: (timer) => live(timer)?.pause(),
    ResumeTimer: (timer) => live(timer)?.resume(),
    GetExpiredTimer: () => expired,
    TimerGetRemaining: (timer) => (live(timer)?.remaining ?? 0) / 1000,
    TimerGetElapsed: (timer) => (live(timer)?.elapsed ?? 0) / 1000,
    TimerGetTimeout: (timer) => (live(timer)?.timeout ?? 0) / 1000,
  }
}
