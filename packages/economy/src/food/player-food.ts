import type { FoodShortage, FoodTotals } from './types'

/** One player's food. */
export class PlayerFood {
  // The inputs. Call `Account.updateFood` after changing any of them.
  usedByEntities = 0
  madeByEntities = 0
  usedOffset = 0
  madeOffset = 0
  /** The player's own ceiling, or `null` to use the one in the rules. */
  ownCeiling: number | null = null

  // The totals that follow from the inputs.
  used = 0
  made = 0
  cap = 0
  ceiling: number
  /** Counts the changes to `used`, `cap` and `ceiling`, which decide whether food is short. */
  revision = 0

  readonly #defaultCeiling: number

  constructor(defaultCeiling: number) {
    this.#defaultCeiling = defaultCeiling
    this.ceiling = defaultCeiling
  }

  /** Works out the totals. Returns `true` if one that a view shows has changed. */
  updateTotals(): boolean {
    const used = Math.max(this.usedByEntities + this.usedOffset, 0)
    const made = Math.max(this.madeByEntities + this.madeOffset, 0)
    const ceiling = this.ownCeiling ?? this.#defaultCeiling
    const cap = ceiling > 0 ? Math.min(made, ceiling) : made
    const changed = used !== this.used || made !== this.made || cap !== this.cap
    if (used !== this.used || cap !== this.cap || ceiling !== this.ceiling) this.revision++
    this.used = used
    this.made = made
    this.cap = cap
    this.ceiling = ceiling
    return changed
  }

  totals(): FoodTotals {
    return { used: this.used, made: this.made, cap: this.cap }
  }

  /** Returns what stops the player from using `amount` more food, if anything does. */
  shortage(amount: number): FoodShortage | undefined {
    const wanted = this.used + amount
    if (amount === 0 || wanted <= this.cap) return undefined
    return this.ceiling > 0 && wanted > this.ceiling ? 'ceiling' : 'food'
  }
}
