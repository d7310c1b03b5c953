import { numberInRange } from '@rtskit/common/checks'
import { shownSeconds } from './shown-seconds'

/** In ms. In a longer duration, the number of seconds is not exact. */
const maxDuration = 9e18

/**
 * Writes a duration in ms as `MM:SS`. Seconds are rounded up, so only 0 ms is `00:00`. Minutes keep
 * counting after an hour: `100:00`.
 */
export function formatCountdown(ms: number): string {
  const seconds = shownSeconds(numberInRange(ms, 0, maxDuration, 'ms') * 1000)
  const pad = (part: number): string => String(part).padStart(2, '0')
  return `${pad(Math.floor(seconds / 60))}:${pad(seconds % 60)}`
}
