import { maxTime } from '../time'

/** A script's real, kept from `least` to `most`, or `undefined` if it is not a number. */
export function clampReal(real: number, most: number, least = 0): number | undefined {
  if (typeof real !== 'number' || Number.isNaN(real)) return undefined
  return Math.min(Math.max(real, least), most)
}

/** A script's seconds as a duration in ms, or `undefined` if they are not a number. */
export function toDuration(seconds: number): number | undefined {
  const clamped = clampReal(seconds, maxTime / 1000)
  return clamped === undefined ? undefined : clamped * 1000
}
