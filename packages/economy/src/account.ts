import type { FoodTotals } from './food'
import { byResource, type EconomyRules } from './rules'
import { Stock } from './stock'
import type { EconomyView } from './types'
import type { Upkeep, UpkeepTier } from './upkeep'

type Column<Resource extends string> = Readonly<Record<Resource, number>>

const balanceOf = (stock: Stock): number => stock.balance
const rateOf = (stock: Stock): number => stock.rate

/** Everything that belongs to one player. */
export class Account<Resource extends string = string> {
  readonly player: number
  /** In the rules' order. */
  readonly stocks: readonly Stock[]
  /** The viewers of a gain that only this player sees. */
  readonly alone: readonly number[]
  givesBounty = false

  // What food follows from. Call `settleFood` after changing any of these.
  entitiesUse = 0
  entitiesMake = 0
  usedOffset = 0
  madeOffset = 0
  ownCeiling: number | null = null

  used = 0
  made = 0
  cap = 0
  ceiling = 0
  /** Counts the changes to `used`, `cap` and `ceiling`, which decide a food shortage. */
  foodRevision = 0
  /** Whether the view must be looked at again. */
  stale = true

  readonly #rules: Required<EconomyRules<Resource>>
  readonly #tiers: readonly UpkeepTier<Resource>[]
  #tier = 0
  #scripted = false
  #upkeep: Upkeep<Resource> | undefined
  #view: EconomyView<Resource> | undefined

  constructor(
    player: number,
    rules: Required<EconomyRules<Resource>>,
    tiers: readonly UpkeepTier<Resource>[],
  ) {
    this.player = player
    this.alone = Object.freeze([player])
    this.stocks = rules.resources.map(() => new Stock())
    this.#rules = rules
    this.#tiers = tiers
    this.settleFood()
    this.settleRates()
  }

  /** The index of the first of these amounts that the player lacks, or -1. */
  firstLacking(amounts: readonly number[]): number {
    for (let i = 0; i < amounts.length; i++) {
      if ((this.stocks[i] as Stock).balance < (amounts[i] as number)) return i
    }
    return -1
  }

  /** Charges or refunds an amount of each resource. Gives whether a balance moved. */
  move(way: 'charge' | 'refund', amounts: readonly number[]): boolean {
    let moved = false
    for (let i = 0; i < amounts.length; i++) {
      const amount = amounts[i] as number
      if (amount === 0) continue
      const stock = this.stocks[i] as Stock
      const before = stock.balance
      if (way === 'charge') stock.charge(amount)
      else stock.refund(amount)
      moved ||= stock.balance !== before
    }
    return moved
  }

  /** Works out the food totals and the tier. Gives whether a total changed. */
  settleFood(): boolean {
    const used = Math.max(this.entitiesUse + this.usedOffset, 0)
    const made = Math.max(this.entitiesMake + this.madeOffset, 0)
    const ceiling = this.ownCeiling ?? this.#rules.foodCeiling
    const cap = ceiling > 0 ? Math.min(made, ceiling) : made
    const changed = used !== this.used || made !== this.made || cap !== this.cap
    if (used !== this.used || cap !== this.cap || ceiling !== this.ceiling) this.foodRevision++
    if (used !== this.used) this.#enterTier(used)
    this.used = used
    this.made = made
    this.cap = cap
    this.ceiling = ceiling
    return changed
  }

  /** Works out each stock's rate, from its script or else from the tier. */
  settleRates(): void {
    const { rates } = this.#tiers[this.#tier] as UpkeepTier<Resource>
    this.#scripted = false
    for (let i = 0; i < this.stocks.length; i++) {
      const stock = this.stocks[i] as Stock
      stock.rate = stock.scriptedRate ?? rates[this.#rules.resources[i] as Resource]
      if (stock.scriptedRate !== null) this.#scripted = true
    }
  }

  food(): FoodTotals {
    return { used: this.used, made: this.made, cap: this.cap }
  }

  upkeep(): Upkeep<Resource> {
    this.#upkeep = this.#currentUpkeep(this.#upkeep)
    return this.#upkeep
  }

  /** It keeps each part of the last view that still holds, and the view itself if all do. */
  view(): EconomyView<Resource> {
    const last = this.#view
    if (last && !this.stale) return last
    this.stale = false
    const balances = this.#column(balanceOf, last?.balances)
    const food = this.#currentFood(last?.food)
    const upkeep = this.#currentUpkeep(last?.upkeep)
    if (balances === last?.balances && food === last.food && upkeep === last.upkeep) return last
    this.#view = Object.freeze({ balances, food, upkeep })
    return this.#view
  }

  #currentFood(last?: FoodTotals): FoodTotals {
    const holds = last?.used === this.used && last.made === this.made && last.cap === this.cap
    return holds ? last : Object.freeze(this.food())
  }

  #currentUpkeep(last?: Upkeep<Resource>): Upkeep<Resource> {
    const tier = this.#tier
    const rates = this.#column(rateOf, last?.rates)
    return last?.tier === tier && last.rates === rates ? last : Object.freeze({ tier, rates })
  }

  /** One number of each stock: `last`, if none has changed. */
  #column(read: (stock: Stock) => number, last?: Column<Resource>): Column<Resource> {
    const { resources } = this.#rules
    const { stocks } = this
    if (last && stocks.every((stock, i) => read(stock) === last[resources[i] as Resource])) {
      return last
    }
    return byResource(resources, (_, i) => read(stocks[i] as Stock))
  }

  #enterTier(used: number): void {
    let tier = 0
    while (used > ((this.#tiers[tier] as UpkeepTier).upTo ?? used)) tier++
    if (tier === this.#tier && !this.#scripted) return
    this.#tier = tier
    for (const stock of this.stocks) stock.scriptedRate = null
    this.settleRates()
  }
}
