import { PlayerStances } from '../alliances/player-stances'
import { PlayerFood } from '../food/player-food'
import { PlayerUpkeep, type TierRates } from '../income/player-upkeep'
import type { EconomyRules } from '../rules/rules'
import type { Upkeep } from '../rules/upkeep-tiers'
import { Stock } from './stock'
import { currentUpkeep, currentView, type EconomyView } from './view'

/** Everything that belongs to one player. */
export class Account<Resource extends string = string> {
  readonly player: number
  readonly resources: readonly Resource[]
  /** One for each of `resources`. */
  readonly stocks: readonly Stock[]
  readonly food: PlayerFood
  readonly upkeep: PlayerUpkeep
  /** The other players' stances toward this one. */
  readonly stances: PlayerStances
  givesBounty = false
  /** Set after a change, so that the next `view` compares its content again. */
  viewIsStale = true

  #view: EconomyView<Resource> | undefined
  #upkeepView: Upkeep<Resource> | undefined

  constructor(
    player: number,
    rules: Required<EconomyRules<Resource>>,
    tiers: readonly TierRates[],
  ) {
    this.player = player
    this.resources = rules.resources
    this.stocks = rules.resources.map(() => new Stock(rules.resourceCap))
    this.food = new PlayerFood(rules.foodCeiling)
    this.upkeep = new PlayerUpkeep(tiers, this.stocks)
    this.stances = new PlayerStances(player)
  }

  /** `index` must come from the `ResourceList`. */
  stock(index: number): Stock {
    return this.stocks[index] as Stock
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
