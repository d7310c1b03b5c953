import { keepIfSame } from '@rtskit/common'
import type { FoodTotals } from './food'
import { byResource, type EconomyRules } from './rules'
import { Stock } from './stock'
import type { EconomyView } from './types'
import type { Upkeep, UpkeepTier } from './upkeep'

/** Everything that belongs to one player. */
export class Account<Resource extends string = string> {
  readonly player: number
  /** In the rules' order. */
  readonly stocks: readonly Stock[]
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
    this.stocks = rules.resources.map(() => new Stock())
    this.#rules = rules
    this.#tiers = tiers
    this.settleFood()
    this.settleRates()
  }

  /** The index of the first of these amounts that the player lacks, or -1. */
  firstLacking(amounts: readonly number[]): number {
    return this.stocks.findIndex((stock, i) => stock.balance < (amounts[i] as number))
  }

  /** Charges or refunds an amount of each resource. Gives whether any was more than 0. */
  move(way: 'charge' | 'refund', amounts: readonly number[]): boolean {
    let moved = false
    for (let i = 0; i < amounts.length; i++) {
      const amount = amounts[i] as number
      if (amount === 0) continue
      const stock = this.stocks[i] as Stock
      if (way === 'charge') stock.charge(amount)
      else stock.refund(amount)
      moved = true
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
    for (const [i, stock] of this.stocks.entries()) {
      stock.rate = stock.scriptedRate ?? rates[this.#rules.resources[i] as Resource]
    }
    this.#scripted = this.stocks.some((stock) => stock.scriptedRate !== null)
    this.#upkeep = undefined
  }

  food(): FoodTotals {
    return { used: this.used, made: this.made, cap: this.cap }
  }

  upkeep(): Upkeep<Resource> {
    this.#upkeep ??= Object.freeze({ tier: this.#tier, rates: this.#column('rate') })
    return this.#upkeep
  }

  view(): EconomyView<Resource> {
    if (this.stale) {
      const balances = this.#column('balance')
      const next = { balances, food: Object.freeze(this.food()), upkeep: this.upkeep() }
      this.#view = keepIfSame(this.#view, Object.freeze(next))
      this.stale = false
    }
    return this.#view as EconomyView<Resource>
  }

  #column(field: 'rate' | 'balance'): Readonly<Record<Resource, number>> {
    return byResource(this.#rules.resources, (_, i) => (this.stocks[i] as Stock)[field])
  }

  #enterTier(used: number): void {
    const tier = this.#tiers.findIndex(({ upTo }) => upTo === null || used <= upTo)
    if (tier === this.#tier && !this.#scripted) return
    this.#tier = tier
    for (const stock of this.stocks) stock.scriptedRate = null
    this.settleRates()
  }
}
