import type { PlayerFood } from '../food/player-food'
import type { FoodTotals } from '../food/types'
import type { PlayerUpkeep } from '../income/player-upkeep'
import { type ByResource, byResource } from '../rules/resources'
import type { Upkeep } from '../rules/upkeep-tiers'
import type { Stock } from './stock'

/** What a player's resource bar shows. Frozen plain data. */
export interface EconomyView<Resource extends string = string> {
  /** How much of each resource the player has. */
  readonly balances: Readonly<Record<Resource, number>>
  /** Food used and made. */
  readonly food: FoodTotals
  /** The upkeep in force. */
  readonly upkeep: Upkeep<Resource>
}

/** The parts of an account that its view shows. */
interface ViewSource<Resource extends string> {
  readonly resources: readonly Resource[]
  readonly stocks: readonly Stock[]
  readonly food: PlayerFood
  readonly upkeep: PlayerUpkeep
}

const balanceOf = (stock: Stock): number => stock.balance
const rateOf = (stock: Stock): number => stock.rate

// Each function here returns `last` if that is still right, so that `!==` means a real change.

export function currentView<Resource extends string>(
  account: ViewSource<Resource>,
  last?: EconomyView<Resource>,
): EconomyView<Resource> {
  const balances = currentNumbers(account, balanceOf, last?.balances)
  const food = currentFood(account.food, last?.food)
  const upkeep = currentUpkeep(account, last?.upkeep)
  const isSame = balances === last?.balances && food === last.food && upkeep === last.upkeep
  return isSame ? last : Object.freeze({ balances, food, upkeep })
}

export function currentUpkeep<Resource extends string>(
  account: ViewSource<Resource>,
  last?: Upkeep<Resource>,
): Upkeep<Resource> {
  const { tier } = account.upkeep
  const rates = currentNumbers(account, rateOf, last?.rates)
  return last?.tier === tier && last.rates === rates ? last : Object.freeze({ tier, rates })
}

function currentFood(food: PlayerFood, last?: FoodTotals): FoodTotals {
  const isSame = last?.used === food.used && last.made === food.made && last.cap === food.cap
  return isSame ? last : Object.freeze(food.totals())
}

/** One number from each stock, by the name of its resource. */
function currentNumbers<Resource extends string>(
  { resources, stocks }: ViewSource<Resource>,
  read: (stock: Stock) => number,
  last?: ByResource<Resource, number>,
): ByResource<Resource, number> {
  if (last && stocks.every((stock, i) => read(stock) === last[resources[i] as Resource])) {
    return last
  }
  return byResource(resources, (_, i) => read(stocks[i] as Stock))
}
