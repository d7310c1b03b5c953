import { checkNonNegative, reject } from '../checks'

/** Whole microseconds, then the part of one that is left over, from -0.5 to 0.5. */
export type ClockState = readonly [micros: number, fraction: number]

/** The longest duration and the latest time, in ms: 126 years. Two still add up exactly in µs. */
export const maxTime = 4e12

/**
 * Rounds down to whole microseconds, and forgives a tiny floating-point error. If it rounded up, a
 * duration of `1000 / 60` would end just after a step of the same length.
 */
export function floorMicros(micros: number): number {
  return Math.floor(micros + 1e-3)
}

/** A duration in ms as whole microseconds. `name` is the argument's name, for the error. */
export function toMicros(ms: number, name: string): number {
  checkNonNegative(ms, name)
  if (ms > maxTime) reject(name, `at most ${maxTime} ms`, ms)
  return floorMicros(ms * 1000)
}

export function toMillis(micros: number): number {
  return micros / 1000
}

/** Game time in whole microseconds. It carries what each step leaves over, so it never drifts. */
export class Clock {
  /** The present. Within a step its owner moves this to each deadline, and then to the end. */
  micros = 0
  #fraction = 0

  /** The present in ms. */
  get now(): number {
    return toMillis(this.micros)
  }

  /** The part of a µs by which the latest step's end differs from whole µs, from -0.5 to 0.5. */
  get fraction(): number {
    return this.#fraction
  }

  /** Begins a step of `ms`, and returns the time at which it ends. */
  beginStep(ms: number): number {
    checkNonNegative(ms, 'ms')
    const exact = this.#fraction + ms * 1000
    const whole = Math.round(exact)
    const end = this.micros + whole
    if (end > maxTime * 1000) reject('ms', `a step that ends by ${maxTime} ms of game time`, ms)
    this.#fraction = exact - whole
    return end
  }

  /** Moves on by whole µs, and sets the part of one that the present has beyond them. */
  moveBy(micros: number, fraction: number): void {
    this.micros += micros
    this.#fraction = fraction
  }

  save(): ClockState {
    return [this.micros, this.#fraction]
  }

  load([micros, fraction]: ClockState): void {
    this.micros = micros
    this.#fraction = fraction
  }
}
