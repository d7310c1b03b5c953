import type { Stream } from '../flows/stream'
import { afterTax, hundredthsAfterTax } from '../income/tax'
import type { Statistics } from './statistics'

/** Adds to a statistic. The sum stops where whole numbers would stop being exact. */
function add(total: number, amount: number): number {
  const sum = total + amount
  // biome-ignore lint/complexity/useMathMinMax: a comparison is faster, and all income passes here
  return sum < Number.MAX_SAFE_INTEGER ? sum : Number.MAX_SAFE_INTEGER
}

/**
 * One player's balance and statistics for one resource. Whole amounts move through these methods,
 * and flows through its `stream`.
 */
export class Stock implements Statistics {
  balance = 0
  /** The hundredths that the balance has beyond its whole part. */
  carry = 0
  /** Only a resource that has had a flow or a payment has one. */
  stream: Stream | undefined
  /** The balance at which credits stop. */
  capacity: number
  /** The sum of the player's stores, which can be more than a safe integer. */
  stored = 0n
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
  creditIncome(gross: number, carriesTax: boolean): number {
    let net = afterTax(gross, this.rate)
    let { carry } = this
    if (carriesTax && net !== gross) {
      carry += hundredthsAfterTax(gross, this.rate)
      if (carry >= 100) {
        carry -= 100
        net++
      }
    }
    this.gathered = add(this.gathered, gross)
    this.lostToUpkeep = add(this.lostToUpkeep, gross - net)
    return this.#credit(net, carry)
  }

  /** Adds an untaxed amount, up to the capacity. Returns what arrived. */
  credit(amount: number, total: 'granted' | 'bounty'): number {
    if (total === 'granted') this.granted = add(this.granted, amount)
    else this.bounty = add(this.bounty, amount)
    return this.#credit(amount, this.carry)
  }

  charge(amount: number): void {
    this.balance -= amount
    this.spent = add(this.spent, amount)
  }

  /** Ignores the capacity, so that cancelling an order never destroys money. */
  refund(amount: number): void {
    this.spent = Math.max(this.spent - amount, Number.MIN_SAFE_INTEGER)
    const fits = this.balance + amount <= Number.MAX_SAFE_INTEGER
    this.balance += fits ? amount : this.#loseExcess(amount, Number.MAX_SAFE_INTEGER)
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

  /**
   * Clears the fraction, and never raises the balance above the capacity. Returns `true` if the
   * player's view may have changed.
   */
  setBalance(amount: number): boolean {
    const before = this.balance
    const hadFraction = this.stream?.clearFraction(false) ?? false
    this.carry = 0
    this.balance = Math.min(amount, Math.max(this.capacity, before))
    return this.balance !== before || hadFraction
  }

  setGathered(amount: number): void {
    this.gathered = amount
    if (this.stream) this.stream.gathered = 0n
  }

  /** Becomes as a new stock. */
  reset(capacity: number): void {
    this.capacity = capacity
    this.stream = undefined
    this.scriptedRate = null
    this.stored = 0n
    this.balance = this.carry = this.gathered = this.granted = this.bounty = this.credited = 0
    this.lostToUpkeep = this.lostToCap = this.spent = this.given = this.received = 0
  }

  /** Adds a saved stock to this one. Two are added if their resources now have one name. */
  load(balance: number, carry: number, totals: Statistics): void {
    const hundredths = this.carry + carry
    const carried = Math.floor(hundredths / 100)
    this.balance = add(this.balance, balance + carried)
    this.carry = hundredths % 100
    this.gathered = add(this.gathered, totals.gathered)
    this.granted = add(this.granted, totals.granted)
    this.bounty = add(this.bounty, totals.bounty)
    this.credited = add(this.credited, totals.credited + carried)
    this.lostToUpkeep = add(this.lostToUpkeep, totals.lostToUpkeep)
    this.lostToCap = add(this.lostToCap, totals.lostToCap)
    this.spent = Math.max(add(this.spent, totals.spent), Number.MIN_SAFE_INTEGER)
    this.given = add(this.given, totals.given)
    this.received = add(this.received, totals.received)
  }

  /** Every total, with the stream's. */
  allStatistics(): Statistics {
    return this.stream ? this.stream.addTotals(this.statistics()) : this.statistics()
  }

  /** The totals of whole amounts alone. */
  statistics(): Statistics {
    const { gathered, granted, bounty, credited, lostToUpkeep, lostToCap } = this
    const { spent, given, received } = this
    return { gathered, granted, bounty, credited, lostToUpkeep, lostToCap, spent, given, received }
  }

  #roomBelow(limit: number): number {
    return Math.max(limit - this.balance, 0)
  }

  /** `carry` is what the fraction becomes if everything fits. Returns what arrived. */
  #credit(offered: number, carry: number): number {
    let amount = offered
    if (this.balance + offered < this.capacity) this.carry = carry
    else amount = this.#fillUp(offered)
    this.balance += amount
    this.credited = add(this.credited, amount)
    return amount
  }

  /** Returns what fits of an amount that reaches the capacity. No fraction fits on top of that. */
  #fillUp(offered: number): number {
    if (this.balance < this.capacity) {
      this.stream?.clearFraction(true)
      this.carry = 0
    }
    return this.#loseExcess(offered, this.capacity)
  }

  /** Counts what does not fit as lost, and returns what does fit. */
  #loseExcess(offered: number, limit: number): number {
    const amount = this.#roomBelow(limit)
    this.lostToCap = add(this.lostToCap, offered - amount)
    return amount
  }
}
