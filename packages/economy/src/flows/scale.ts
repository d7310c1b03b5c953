import { withoutNegativeZero } from '@rtskit/common/checks'
import { maxTime } from '@rtskit/common/time'

// Flows and payments use fixed point in BigInt. Between two events, every amount is a whole
// multiple of the time that has passed, so it does not matter where a step ends or who reads.
// Only a pace, a job's rate and the moment of an event are rounded, each by about 2^-128.

/** Exact time is in ticks, and a µs has 2^128 of them. */
const tickBits = 128n

export const oneMicro = 1n << tickBits

/** The pace of a job that lacks nothing. A work clock gains its pace at each tick. */
export const fullPace = 1n << 128n

/** A rate of one millionth, of which 1% is kept, gives `1 << rateBits` of money at each tick. */
export const rateBits = 256n

/** Two moments that are no more than this many ticks apart count as one. */
export const sameMoment = 1n << 64n

/** A job with no more than this left on its work clock is finished. */
export const sliver = 1n << 192n

/** Money that only rounding can cause. It is far less than any flow moves in one µs. */
export const dust = 1n << 368n

/** A balance that moves no more than this at each tick counts as still. */
export const stillRate = 1n << 240n

export function toTicks(micros: number): bigint {
  return BigInt(micros) << tickBits
}

/** The first whole µs at or after a tick, or `Infinity` if game time never gets there. */
export function microsFrom(tick: bigint): number {
  const micros = -Number(-tick >> tickBits)
  return micros > maxTime * 1000 ? Infinity : withoutNegativeZero(micros)
}

/** The µs on which an event at this tick falls. */
export function eventMicros(tick: bigint): number {
  return microsFrom(tick - sameMoment)
}

export function ticksToMillis(ticks: bigint): number {
  return Number(ticks) / 2 ** 128 / 1000
}

/** The shorter of two waits. `undefined` stands for a wait with no end. */
export function earlier(a: bigint | undefined, b: bigint | undefined): bigint | undefined {
  return a === undefined || (b !== undefined && b < a) ? b : a
}

/** Divides and rounds up. The divisor must be positive, and the amount must not be negative. */
export function divideUp(amount: bigint, divisor: bigint): bigint {
  return (amount + divisor - 1n) / divisor
}

/** Rounds to six decimals. The whole part is kept apart, so that a large rate stays exact. */
export function toMillionths(rate: number): bigint {
  const whole = Math.trunc(rate)
  return BigInt(whole) * 1_000_000n + BigInt(Math.round((rate - whole) * 1e6))
}

/** A rate of money at each tick, as an amount each rate period, to six decimals. */
export function perPeriod(rate: bigint): number {
  return Math.round(Number(rate) / 2 ** 256 / 100) / 1e6
}

/** The size of a whole unit of money. It follows the rate period, so that every flow is exact. */
export class Scale {
  readonly hundredth: bigint
  readonly unit: bigint
  /** `unit` in floating point, for estimates. */
  readonly roughUnit: number

  constructor(ratePeriod: number) {
    // The period keeps 20 bits below a µs, for one such as 1000 / 60.
    this.hundredth = (BigInt(Math.floor(ratePeriod * 1000 * 2 ** 20)) * 1_000_000n) << 364n
    this.unit = this.hundredth * 100n
    this.roughUnit = Number(this.unit)
  }

  /** The whole part of an amount that is not negative. Missing dust does not lower it. */
  whole(amount: bigint): number {
    return Number((amount + dust) / this.unit)
  }

  /** The progress of a job for each step of its work clock, where `unit` is all of it. */
  progressRate(micros: number): bigint {
    return (this.unit >> 192n) / BigInt(micros * 2 ** 64)
  }

  /** A share of an amount. It is rounded to a millionth, because a share such as 1/3 is inexact. */
  shareOf(amount: bigint, share: number): bigint {
    if (share === 1) return amount
    const millionth = this.hundredth / 10_000n
    const exact = (amount * BigInt(Math.round(share * 2 ** 64))) >> 64n
    const rounded = ((exact + millionth / 2n) / millionth) * millionth
    return rounded < amount ? rounded : amount
  }
}
