import { checkNonNegative, reject } from '@rtskit/common'

/** In ms. Beyond it, seconds are no longer exact. */
const longest = 9e18

/** Whole seconds, rounded up. Less than half a µs is an error of arithmetic, and does not count. */
export function shownSeconds(micros: number): number {
  return Math.ceil(Math.round(micros) / 1e6)
}

/**
 * A duration in ms as `MM:SS`. Seconds round up, so only no time at all is `00:00`, and minutes
 * keep counting: `100:00`.
 */
export function formatCountdown(ms: number): string {
  checkNonNegative(ms, 'ms')
  if (ms > longest) reject('ms', `at most ${longest}`, ms)
  const seconds = shownSeconds(ms * 1000)
  const pad = (part: number): string => String(part).padStart(2, '0')
  return `${pad(Math.floor(seconds / 60))}:${pad(seconds % 60)}`
}
