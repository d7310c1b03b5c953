import { checkCallback, liveHandles, show } from '@rtskit/common'
import type { Timer } from '../timers/types'
import { toDuration } from './arguments'
import type { Handler, NativeOptions, TimerNatives } from './types'

export function timerNatives(options: NativeOptions): TimerNatives {
  const { timers, resolveHandler, handlerName = (handler) => handler.name } = options
  checkCallback(resolveHandler, 'resolveHandler')
  checkCallback(handlerName, 'handlerName')
  const live = liveHandles(timers, 'timers')
  /** Handlers that their names do not lead back to, such as closures. */
  const unresolved = new WeakMap<Timer, { name: string; handler: Handler }>()
  let expired: Timer | null = null

  const remember = (timer: Timer, handler: Handler | string | null): string | undefined => {
    if (typeof handler === 'function') {
      const name = handlerName(handler)
      if (resolveHandler?.(name) === handler) unresolved.delete(timer)
      else unresolved.set(timer, { name, handler })
      return name
    }
    if (typeof handler !== 'string') return undefined
    unresolved.delete(timer)
    return handler
  }

  timers.on('expired', (timer) => {
    const name = timer.handler
    if (name === undefined) return
    const kept = unresolved.get(timer)
    const handler = kept?.name === name ? kept.handler : resolveHandler?.(name)
    if (typeof handler !== 'function') {
      throw new Error(
        `resolveHandler gave no function for timer ${timer.id}'s handler ${show(name)}`,
      )
    }
    expired = timer
    try {
      handler()
    } finally {
      expired = null
    }
  })

  return {
    CreateTimer: () => timers.create(),
    DestroyTimer: (timer) => live(timer)?.destroy(),
    TimerStart: (handle, seconds, periodic, handler) => {
      const timer = live(handle)
      const ms = toDuration(seconds)
      if (ms === undefined) return
      timer?.start(ms, { periodic: Boolean(periodic), handler: remember(timer, handler) })
    },
    PauseTimer: (timer) => live(timer)?.pause(),
    ResumeTimer: (timer) => live(timer)?.resume(),
    GetExpiredTimer: () => expired,
    TimerGetRemaining: (timer) => (live(timer)?.remaining ?? 0) / 1000,
    TimerGetElapsed: (timer) => (live(timer)?.elapsed ?? 0) / 1000,
    TimerGetTimeout: (timer) => (live(timer)?.timeout ?? 0) / 1000,
  }
}
