const microsPerSecond = 1e6

/** Returns whole seconds, rounded up. Less than half a µs is a rounding error, and is ignored. */
export function shownSeconds(micros: number): number {
  return Math.ceil(Math.round(micros) / microsPerSecond)
}

/** Returns the µs of game time until a running dialog may show a lower second. It is at least 1. */
export function microsUntilNextSecond(microsLeft: number, speed: number): number {
  const lowerSecondAt = (shownSeconds(microsLeft * speed) - 1) * microsPerSecond + 0.5
  // Rounded down: an early tick only costs another one, but a late tick would show a wrong time.
  return Math.max(1, Math.floor(microsLeft - lowerSecondAt / speed))
}
