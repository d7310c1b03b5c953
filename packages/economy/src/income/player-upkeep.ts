import type { Stock } from '../accounts/stock'
import type { EconomyRules } from '../rules/rules'
import { upkeepTiers } from '../rules/upkeep-tiers'

/** An upkeep tier, in the form that all accounts share. */
export interface TierRates {
  /** The most food used in this tier. It is `Infinity` for the last. */
  readonly upTo: number
  /** The percent of income that is kept, by the index of the resource. */
  readonly rates: readonly number[]
}

export function tierRates(rules: EconomyRules): TierRates[] {
  return upkeepTiers(rules).map(({ upTo, rates }) => ({
    upTo: upTo ?? Infinity,
    rates: rules.resources.map((name) => rates[name] as number),
  }))
}

/** One player's upkeep tier. It keeps the `rate` of each of their stocks up to date. */
export class PlayerUpkeep {
  tier = 0
  readonly #tiers: readonly TierRates[]
  readonly #stocks: readonly Stock[]
  #hasScriptedRate = false

  constructor(tiers: readonly TierRates[], stocks: readonly Stock[]) {
    this.#tiers = tiers
    this.#stocks = stocks
    this.updateRates()
  }

  /** Call it when food used has changed. It finds the tier, and ends all scripted rates. */
  followFoodUsed(used: number): void {
    let tier = 0
    while (used > (this.#tiers[tier] as TierRates).upTo) tier++
    if (tier === this.tier && !this.#hasScriptedRate) return
    this.tier = tier
    for (const stock of this.#stocks) stock.scriptedRate = null
    this.updateRates()
  }

  /** Returns `true` if this changes the stock's rate. */
  setScriptedRate(stock: Stock, rate: number): boolean {
    const changed = rate !== stock.rate
    stock.scriptedRate = rate
    stock.rate = rate
    this.#hasScriptedRate = true
    return changed
  }

  /** Gives each stock its scripted rate, or else the tier's rate. */
  updateRates(): void {
    const { rates } = this.#tiers[this.tier] as TierRates
    this.#hasScriptedRate = false
    for (let i = 0; i < this.#stocks.length; i++) {
      const stock = this.#stocks[i] as Stock
      stock.rate = stock.scriptedRate ?? (rates[i] as number)
      if (stock.scriptedRate !== null) this.#hasScriptedRate = true
    }
  }
}
