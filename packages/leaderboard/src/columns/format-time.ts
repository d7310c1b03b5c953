const pad = (part: number, digits: number): string => String(part).padStart(digits, '0')

/** Writes a time to the nearest ms, as `1:04.250`, or from one hour as `1:02:03.004`. */
export function formatTime(time: number): string {
  const ms = Math.round(Math.abs(time))
  const sign = time < 0 && ms > 0 ? '-' : ''
  const hours = Math.floor(ms / 3_600_000)
  const minutes = Math.floor(ms / 60_000) % 60
  const start = hours > 0 ? `${hours}:${pad(minutes, 2)}` : minutes
  return `${sign}${start}:${pad(Math.floor(ms / 1000) % 60, 2)}.${pad(ms % 1000, 3)}`
}
