import { PlayerStances } from '../alliances/player-stances'
import type { PlayerFlows } from '../flows/player-flows'
import { PlayerFood } from '../food/player-food'
import { PlayerUpkeep } from '../income/player-upkeep'
import type { Upkeep } from '../rules/upkeep-tiers'
import type { AccountLayout } from './layout'
import { Stock } from './stock'
import { currentUpkeep, currentView, type EconomyView } from './view'

/** Everything that belongs to one player. */
export class Account<Resource extends string = string> {
  readonly player: number
  readonly layout: AccountLayout<Resource>
  /** One for each resource. */
  readonly stocks: readonly Stock[]
  readonly food: PlayerFood
  readonly upkeep: PlayerUpkeep
  /** The other players' stances toward this one. */
  readonly stances: PlayerStances
  /** A player who has never had a flow or a payment has none. */
  flows: PlayerFlows | undefined
  givesBounty = false
  isRemoved = false
  /** No ledger holds more entries of this player than this. */
  entriesAdded = 0
  /** Set after a change, so that the next `view` compares its content again. */
  viewIsStale = true

  #view: EconomyView<Resource> | undefined
  #upkeepView: Upkeep<Resource> | undefined

  constructor(player: number, layout: AccountLayout<Resource>) {
    this.player = player
    this.layout = layout
    this.stocks = layout.capacities.map((capacity) => new Stock(capacity))
    this.food = new PlayerFood(layout.foodCeiling)
    this.upkeep = new PlayerUpkeep(layout.tiers, this.stocks)
    this.stances = new PlayerStances(player)
  }

  /** `index` must come from the `ResourceList`. */
  stock(index: number): Stock {
    return this.stocks[index] as Stock
  }

  /** Empties the stocks and takes away all entities and stances, ready for a restore. */
  reset(): void {
    for (const [i, capacity] of this.layout.capacities.entries()) this.stock(i).reset(capacity)
    this.food.usedByEntities = 0
    this.food.madeByEntities = 0
    this.stances.restore(undefined)
    this.viewIsStale = true
  }

  /** Brings the food totals and the upkeep tier up to date. Returns `true` if a total changed. */
  updateFood(): boolean {
    const { food } = this
    const usedBefore = food.used
    const changed = food.updateTotals()
    if (food.used !== usedBefore) this.upkeep.followFoodUsed(food.used)
    return changed
  }

  view(): EconomyView<Resource> {
    if (this.#view && !this.viewIsStale) return this.#view
    this.viewIsStale = false
    this.#view = currentView(this, this.#view)
    return this.#view
  }

  upkeepView(): Upkeep<Resource> {
    this.#upkeepView = currentUpkeep(this, this.#upkeepView)
    return this.#upkeepView
  }
}
