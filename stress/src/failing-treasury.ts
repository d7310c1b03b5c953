import type { Economy } from '@rtskit/economy'
import type { Cost, Treasury } from '@rtskit/production-queue'
import type { Resource } from './content'

export const treasuryMethods = [
  'shortage',
  'charge',
  'refund',
  'batch',
  'food.set',
  'food.clear',
  'food.shortage',
] as const

export type TreasuryMethod = (typeof treasuryMethods)[number]

/** Returns the economy as a treasury. `beforeCall` runs ahead of each method, and may throw. */
export function failingTreasury(
  economy: Economy<Resource>,
  beforeCall: (method: TreasuryMethod) => void,
  afterCharge: (player: number, cost: Cost<Resource>) => void,
  afterFailedRefund: (player: number, cost: Cost<Resource>) => void,
): Treasury<Resource> {
  const { food } = economy
  const failing =
    <Args extends unknown[], Result>(method: TreasuryMethod, call: (...args: Args) => Result) =>
    (...args: Args): Result => {
      beforeCall(method)
      return call(...args)
    }
  return {
    shortage(player, cost): Resource | undefined {
      // Production checks a player who is new to it with an empty cost, and may do so again after
      // a restore. A failure there would reach only one of the two games that are compared.
      if (Object.keys(cost).length > 0) beforeCall('shortage')
      return economy.shortage(player, cost)
    },
    charge: failing('charge', (player, cost) => {
      const isPaid = economy.charge(player, cost)
      if (isPaid) afterCharge(player, cost)
      return isPaid
    }),
    refund(player, cost): void {
      try {
        beforeCall('refund')
      } catch (error) {
        afterFailedRefund(player, cost)
        throw error
      }
      economy.refund(player, cost)
    },
    batch: failing('batch', economy.batch.bind(economy)),
    food: {
      set: failing('food.set', food.set.bind(food)),
      clear: failing('food.clear', food.clear.bind(food)),
      shortage: failing('food.shortage', food.shortage.bind(food)),
      revision: food.revision.bind(food),
      totalRevision: food.totalRevision.bind(food),
    },
  }
}
