import { checkCallback, liveHandles, show, toDuration } from '@rtskit/common'
import type { GameTimer } from '../timers/game-timer'
import type { Timer } from '../timers/types'
import type { Handler, NativeOptions, TimerNatives } from './types'

/** A handler that its name does not lead back to, such as a closure. */
interface Kept {
  readonly name: string | undefined
  readonly handler: Handler
  /** It belongs to starts after this one, so a rollback cannot give it to an earlier start. */
  readonly after: number
}

function startOf(timer: Timer): number {
  return (timer as GameTimer).order
}

export function timerNatives(options: NativeOptions): TimerNatives {
  const { timers, resolveHandler, handlerName = (handler) => handler.name } = options
  checkCallback(resolveHandler, 'resolveHandler')
  checkCallback(handlerName, 'handlerName')
  const live = liveHandles(timers, 'timers')
  const unresolved = new WeakMap<Timer, Kept>()
  let expired: Timer | null = null

  const start = (timer: Timer, ms: number, periodic: boolean, handler: unknown): void => {
    const given = typeof handler === 'function' ? (handler as Handler) : undefined
    const name = given ? handlerName(given) : typeof handler === 'string' ? handler : undefined
    const kept = unresolved.get(timer)
    if (!given || resolveHandler?.(name as string) === given) unresolved.delete(timer)
    else if (kept?.handler !== given || kept.name !== name || kept.after > startOf(timer)) {
      unresolved.set(timer, { name, handler: given, after: startOf(timer) })
    }
    timer.start(ms, { periodic, handler: name })
  }

  timers.on('expired', (timer) => {
    const name = timer.handler
    if (name === undefined) return
    const kept = unresolved.get(timer)
    const applies = kept?.name === name && startOf(timer) > kept.after
    const handler = applies ? kept.handler : resolveHandler?.(name)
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
      if (timer && ms !== undefined) start(timer, ms, Boolean(periodic), handler)
    },
    PauseTimer: (timer) => live(timer)?.pause(),
    ResumeTimer: (timer) => live(timer)?.resume(),
    GetExpiredTimer: () => expired,
    TimerGetRemaining: (timer) => (live(timer)?.remaining ?? 0) / 1000,
    TimerGetElapsed: (timer) => (live(timer)?.elapsed ?? 0) / 1000,
    TimerGetTimeout: (timer) => (live(timer)?.timeout ?? 0) / 1000,
  }
}
