import { afterTax } from '../income/tax'
import type { Statistics } from './statistics'

/** The ways to gain a resource that no other player loses. */
export type CreditKind = 'income' | 'grant' | 'bounty'

/** Adds to a statistic. The sum stops where whole numbers would stop being exact. */
function add(total: number, amount: number): number {
  const sum = total + amount
  // biome-ignore lint/complexity/useMathMinMax: a comparison is faster, and all income passes here
  return sum < Number.MAX_SAFE_INTEGER ? sum : Number.MAX_SAFE_INTEGER
}

/** One player's balance and statistics for one resource. All money moves through these methods. */
export class Stock implements Statistics {
  balance = 0
  /** The balance at which credits stop. */
  readonly capacity: number
  /** The whole percent of income that the player keeps. `PlayerUpkeep` writes it. */
  rate = 100
  /** The rate that a script set. It ends when food used next changes. */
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

  constructor(capacity: number) {
    this.capacity = capacity
  }

  /** Takes the tax from income, and adds the rest up to the capacity. Returns what arrived. */
  credit(gross: number, kind: CreditKind): number {
    let net = gross
    if (kind === 'income') {
      net = afterTax(gross, this.rate)
      this.gathered = add(this.gathered, gross)
      this.lostToUpkeep = add(this.lostToUpkeep, gross - net)
    } else if (kind === 'grant') this.granted = add(this.granted, gross)
    else this.bounty = add(this.bounty, gross)
    const amount = this.#fill(net, this.capacity)
    this.credited = add(this.credited, amount)
    return amount
  }

  charge(amount: number): void {
    this.balance -= amount
    this.spent = add(this.spent, amount)
  }

  /** Ignores the capacity, so that cancelling an order never destroys money. */
  refund(amount: number): void {
    this.spent = Math.max(this.spent - amount, Number.MIN_SAFE_INTEGER)
    this.#fill(amount, Number.MAX_SAFE_INTEGER)
  }

  /** Moves as much of an offer as the receiver has room for. Returns what moved. */
  give(receiver: Stock, offered: number): number {
    const amount = Math.min(offered, receiver.#roomBelow(receiver.capacity))
    this.balance -= amount
    this.given = add(this.given, amount)
    receiver.balance += amount
    receiver.received = add(receiver.received, amount)
    return amount
  }

  /** Never raises the balance above the capacity. Returns `true` if the balance changed. */
  setBalance(amount: number): boolean {
    const before = this.balance
    this.balance = Math.min(amount, Math.max(this.capacity, before))
    return this.balance !== before
  }

  statistics(): Statistics {
    const { gathered, granted, bounty, credited, lostToUpkeep, lostToCap } = this
    const { spent, given, received } = this
    return { gathered, granted, bounty, credited, lostToUpkeep, lostToCap, spent, given, received }
  }

  #roomBelow(limit: number): number {
    return Math.max(limit - this.balance, 0)
  }

  /** Adds as much as fits below the limit, and returns that amount. */
  #fill(offered: number, limit: number): number {
    const amount = this.balance + offered <= limit ? offered : this.#loseExcess(offered, limit)
    this.balance += amount
    return amount
  }

  /** Counts what does not fit as lost, and returns what does fit. */
  #loseExcess(offered: number, limit: number): number {
    const amount = this.#roomBelow(limit)
    this.lostToCap = add(this.lostToCap, offered - amount)
    return amount
  }
}
