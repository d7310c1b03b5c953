import { keepIfSame } from '@rtskit/common/views'
import { driftOf, flowTotals } from '../flows/flow-view'
import type { PlayerFlows } from '../flows/player-flows'
import type { Stream } from '../flows/stream'
import type { Drift, FlowTotals } from '../flows/types'
import type { PlayerFood } from '../food/player-food'
import type { FoodTotals } from '../food/types'
import type { PlayerUpkeep } from '../income/player-upkeep'
import { type ByResource, byResource } from '../rules/resources'
import type { Upkeep } from '../rules/upkeep-tiers'
import type { AccountLayout } from './layout'
import type { Stock } from './stock'

/** What a player's resource bar shows. Frozen plain data. */
export interface EconomyView<Resource extends string = string> {
  /** How much of each resource the player has. */
  readonly balances: Readonly<Record<Resource, number>>
  /** Food used and made. */
  readonly food: FoodTotals
  /** The upkeep in force. */
  readonly upkeep: Upkeep<Resource>
  /** The income, drains and payments of each resource. */
  readonly flows: Readonly<Record<Resource, FlowTotals>>
  /** The most that the player can hold of each resource that needs storage. */
  readonly capacities: { readonly [Name in Resource]?: number }
  /** The balances that are moving. {@link balanceAt} reads it. */
  readonly drifts: { readonly [Name in Resource]?: Drift }
}

/** The parts of an account that its view shows. */
interface ViewSource<Resource extends string> {
  readonly layout: AccountLayout<Resource>
  readonly flows: PlayerFlows | undefined
  readonly stocks: readonly Stock[]
  readonly food: PlayerFood
  readonly upkeep: PlayerUpkeep
}

const none = /* @__PURE__ */ Object.freeze({})
const balanceOf = (stock: Stock): number => stock.balance
const rateOf = (stock: Stock): number => stock.rate

// Each `current` function returns `last` if that is still right, so that `!==` means a real change.

export function currentView<Resource extends string>(
  account: ViewSource<Resource>,
  last?: EconomyView<Resource>,
): EconomyView<Resource> {
  const balances = currentNumbers(account, balanceOf, last?.balances)
  const food = currentFood(account.food, last?.food)
  const upkeep = currentUpkeep(account, last?.upkeep)
  const { layout, flows: moving } = account
  const flows = keepIfSame(last?.flows, moving ? flowsOf(account) : layout.noFlows)
  const capacities =
    layout.stored.length > 0 ? keepIfSame(last?.capacities, capacitiesOf(account)) : none
  const drifts = moving?.isDrifting
    ? keepIfSame(last?.drifts, driftsOf(account, moving.tick))
    : none
  const isSame =
    balances === last?.balances &&
    food === last.food &&
    upkeep === last.upkeep &&
    flows === last.flows &&
    capacities === last.capacities &&
    drifts === last.drifts
  return isSame ? last : Object.freeze({ balances, food, upkeep, flows, capacities, drifts })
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

function flowsOf<Resource extends string>({
  layout,
  stocks,
}: ViewSource<Resource>): ByResource<Resource, FlowTotals> {
  return byResource(layout.resources, (_, i) => flowTotals(stocks[i] as Stock))
}

function capacitiesOf<Resource extends string>({
  layout: { resources, stored },
  stocks,
}: ViewSource<Resource>): ByResource<Resource, number> {
  return byResource(stored, (name) => (stocks[resources.indexOf(name)] as Stock).capacity)
}

function driftsOf<Resource extends string>(
  { layout: { resources }, stocks }: ViewSource<Resource>,
  tick: bigint,
): ByResource<Resource, Drift> {
  const streamOf = (name: Resource): Stream | undefined => stocks[resources.indexOf(name)]?.stream
  const moving = resources.filter((name) => streamOf(name)?.isDrifting)
  return byResource(moving, (name) => driftOf(streamOf(name) as Stream, tick))
}

/** One number from each stock, by the name of its resource. */
function currentNumbers<Resource extends string>(
  { layout: { resources }, stocks }: ViewSource<Resource>,
  read: (stock: Stock) => number,
  last?: ByResource<Resource, number>,
): ByResource<Resource, number> {
  let isSame = last !== undefined
  for (let i = 0; isSame && i < stocks.length; i++) {
    isSame = read(stocks[i] as Stock) === last?.[resources[i] as Resource]
  }
  if (last && isSame) return last
  return byResource(resources, (_, i) => read(stocks[i] as Stock))
}
