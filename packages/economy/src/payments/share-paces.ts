import { fullPace } from '../flows/scale'
import type { PaymentGroup } from './payment-group'

type Group = Pick<PaymentGroup, 'demand' | 'pace'>

/**
 * Gives each group the highest pace that can be paid for. All paces rise together, and each stops
 * when one of the group's resources is used up.
 *
 * @param available - For each resource that is out, by index: what jobs may take at each tick. It
 * is used up here.
 * @returns `true` if a pace has changed.
 */
export function sharePaces(groups: readonly Group[], available: Map<number, bigint>): boolean {
  let changed = false
  let rising = groups
  while (rising.length > 0) {
    const { pace, index } = firstUsedUp(rising, available)
    rising = rising.filter((group) => {
      if (index !== undefined && !group.demand[index]) return true
      changed ||= group.pace !== pace
      group.pace = pace
      for (const [other, left] of available) {
        available.set(other, left - (group.demand[other] ?? 0n) * pace)
      }
      return false
    })
  }
  return changed
}

/** The resource that stops the rising groups first, if one does before they reach full pace. */
function firstUsedUp(
  rising: readonly Group[],
  available: ReadonlyMap<number, bigint>,
): { pace: bigint; index?: number } {
  let first: { pace: bigint; index?: number } = { pace: fullPace }
  for (const [index, left] of available) {
    let demand = 0n
    for (const group of rising) demand += group.demand[index] ?? 0n
    if (demand * first.pace > left) first = { pace: left / demand, index }
  }
  return first
}
