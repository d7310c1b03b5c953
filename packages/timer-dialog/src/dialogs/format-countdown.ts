import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  numberInRange,
} from '@rtskit/common/checks'
import { shownSeconds } from './shown-seconds'

/** How {@link formatCountdown} writes a time. */
export interface CountdownOptions {
  /** Whether to write `H:MM:SS`, also below one hour. Default: `false`. */
  readonly hours?: boolean
}

const optionKeys: KnownKeys<CountdownOptions> = { hours: 'boolean' }

/** In ms. In a longer duration, the number of seconds is not exact. */
const maxDuration = 9e18

const pad = (part: number): string => String(part).padStart(2, '0')

function wantsHours(options: CountdownOptions | number | undefined): boolean {
  // `times.map(formatCountdown)` passes an index here.
  if (options === undefined || typeof options === 'number') return false
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { hours = false } = options
  checkBoolean(hours, 'hours')
  return hours
}

/**
 * Writes a duration in ms as `MM:SS`, or with `hours` as `H:MM:SS`. Seconds are rounded up, so only
 * 0 ms is `00:00`. The first part keeps counting, as in `100:00`.
 *
 * @returns The time as text.
 * @throws If the duration is negative or not finite.
 * @example
 * ```ts
 * import { formatCountdown } from '@rtskit/timer-dialog'
 *
 * formatCountdown(547_000) // '09:07'
 * formatCountdown(28_800_000, { hours: true }) // '8:00:00'
 * ```
 */
export function formatCountdown(ms: number, options: CountdownOptions | undefined): string
/** Writes a duration in ms as `MM:SS`. */
export function formatCountdown(ms: number): string
export function formatCountdown(ms: number, options?: CountdownOptions): string {
  const seconds = shownSeconds(numberInRange(ms, 0, maxDuration, 'ms') * 1000)
  const minutes = Math.floor(seconds / 60)
  if (!wantsHours(options)) return `${pad(minutes)}:${pad(seconds % 60)}`
  return `${Math.floor(minutes / 60)}:${pad(minutes % 60)}:${pad(seconds % 60)}`
}
