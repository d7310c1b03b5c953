/** Below this, `gross × rate` fits in 32 bits. */
const smallIncome = 1e7

/**
 * Returns the income that a player keeps at a rate in whole percent: `floor(gross × rate / 100)`.
 * It is exact even when that product is too large for a safe integer.
 */
export function afterTax(gross: number, rate: number): number {
  if (gross < smallIncome) return percentOf(gross, rate)
  const rest = gross % 100
  return ((gross - rest) / 100) * rate + percentOf(rest, rate)
}

/** Returns the hundredths that `afterTax` rounds away. */
export function hundredthsAfterTax(gross: number, rate: number): number {
  return ((gross % 100) * rate) % 100
}

/** `| 0` rounds down, and lets V8 use its faster integer division. */
function percentOf(amount: number, percent: number): number {
  return ((amount * percent) / 100) | 0
}
