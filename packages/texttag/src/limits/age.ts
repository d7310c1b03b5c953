import { numberInRange } from '@rtskit/common/checks'
import { floorMicros, maxTime } from '@rtskit/common/time'

/** The lowest age of a label, in ms: about three years before it starts. */
export const minAge = -1e11

/** Checks an age in ms, and returns it in whole µs. */
export function ageToMicros(age: number): number {
  return floorMicros(numberInRange(age, minAge, maxTime, 'age') * 1000)
}
