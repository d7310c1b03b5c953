import type { Account } from '../accounts/account'
import { divideUp, dust, microsFrom, toTicks } from '../flows/scale'

/** The first µs, from `now` on, at which the present plan gives a player these amounts. */
export function affordsAt(
  { stocks, flows }: Account,
  amounts: readonly number[],
  now: number,
): number {
  const tick = flows?.tick ?? 0n
  let first = now
  for (const [i, { balance, capacity, stream }] of stocks.entries()) {
    const amount = amounts[i] as number
    if (balance >= amount) continue
    if (!stream || stream.slope <= 0n || capacity < amount) return Infinity
    first = Math.max(first, microsFrom(tick + divideUp(-stream.above(amount) - dust, stream.slope)))
  }
  if (first === now || first === Infinity) return first
  // One resource may fall short while the player waits for another.
  const ticks = toTicks(first) - tick
  const fallsShort = stocks.some(
    ({ stream }, i) =>
      stream && amounts[i] && stream.above(amounts[i]) + stream.slope * ticks < -dust,
  )
  return fallsShort ? Infinity : first
}
