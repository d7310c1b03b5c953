import type { GainKind, Statistics } from './types'
import { afterUpkeep } from './upkeep'

/** A sum that stops where integers would stop being exact. */
function add(total: number, amount: number): number {
  const sum = total + amount
  // biome-ignore lint/complexity/useMathMinMax: a comparison is faster, and all income passes here
  return sum < Number.MAX_SAFE_INTEGER ? sum : Number.MAX_SAFE_INTEGER
}

/** One player's holding of one resource. Every movement of money is one of these methods. */
export class Stock implements Statistics {
  balance = 0
  /** The whole percent of income that is kept now. */
  rate = 100
  /** The rate that a script set, until food used next changes. */
  scriptedRate: number | null = null
  gathered = 0
  granted = 0
  bounty = 0
  credited = 0
  lostToUpkeep = 0
  lostToCap = 0
  spent = 0
  given = 0
  received = 0

  /** Gross, then upkeep, then the cap, then the balance. Gives what arrived. */
  credit(gross: number, kind: Exclude<GainKind, 'tribute'>, cap: number): number {
    let net = gross
    if (kind === 'income') {
      net = afterUpkeep(gross, this.rate)
      this.gathered = add(this.gathered, gross)
      this.lostToUpkeep = add(this.lostToUpkeep, gross - net)
    } else if (kind === 'grant') this.granted = add(this.granted, gross)
    else this.bounty = add(this.bounty, gross)
    const amount = this.#fill(net, cap)
    this.credited = add(this.credited, amount)
    return amount
  }

  charge(amount: number): void {
    this.balance -= amount
    this.spent = add(this.spent, amount)
  }

  /** Passes the rules' cap, so that cancelling an order never destroys money. */
  refund(amount: number): void {
    this.#fill(amount, Number.MAX_SAFE_INTEGER)
    this.spent = Math.max(this.spent - amount, Number.MIN_SAFE_INTEGER)
  }

  /** Moves as much of an offer as the other stock has room for, and gives that amount. */
  give(other: Stock, offered: number, cap: number): number {
    const amount = Math.min(offered, other.#room(cap))
    this.balance -= amount
    this.given = add(this.given, amount)
    other.balance += amount
    other.received = add(other.received, amount)
    return amount
  }

  statistics(): Statistics {
    const { gathered, granted, bounty, credited, lostToUpkeep, lostToCap } = this
    const { spent, given, received } = this
    return { gathered, granted, bounty, credited, lostToUpkeep, lostToCap, spent, given, received }
  }

  #room(cap: number): number {
    return Math.max(cap - this.balance, 0)
  }

  #fill(offered: number, cap: number): number {
    const amount = this.balance + offered <= cap ? offered : this.#overflow(offered, cap)
    this.balance += amount
    return amount
  }

  #overflow(offered: number, cap: number): number {
    const amount = this.#room(cap)
    this.lostToCap = add(this.lostToCap, offered - amount)
    return amount
  }
}
