import type { Statistics } from '../accounts/statistics'
import { divideUp, dust, earlier, oneMicro, rateBits, type Scale, stillRate } from './scale'

/** The two ends of a balance's range. */
export type Edge = 'full' | 'empty'

/** The parts of a `Stock` that its stream uses. */
interface StockAmounts {
  balance: number
  carry: number
  readonly capacity: number
  readonly rate: number
}

const most = Number.MAX_SAFE_INTEGER

/**
 * The part of a stock that moves with time. The exact balance is the stock's `balance`, plus its
 * `carry` in hundredths, plus `rest`. Money is in the units of the `Scale`.
 */
export class Stream {
  readonly stock: StockAmounts
  readonly #scale: Scale
  /** From `-dust` to below a hundredth. */
  rest = 0n

  /** The sums of the player's positive and negative rates, in millionths. */
  income = 0n
  drain = 0n

  // The plan, which holds until the next event.
  /** The percent of income that is kept. */
  #rate = 100
  /** What jobs take at each tick. */
  drawn = 0n
  /** What is left at each tick after drains and jobs. It is lost while `isFull`. */
  surplus = 0n
  isFull = false

  /** Each is set from when the balance is at that edge until it has been a whole unit away. */
  wasFull = false
  wasEmpty = false

  // Running totals. The first two are shifted right by `rateBits`, and `moved` is in whole units.
  gathered = 0n
  taxed = 0n
  lost = 0n
  spent = 0n
  moved = 0n

  constructor(stock: StockAmounts, scale: Scale) {
    this.stock = stock
    this.#scale = scale
  }

  /** Income after tax, in millionths × percent. */
  get kept(): bigint {
    return this.income * (this.#rate === 100 ? 100n : BigInt(this.#rate))
  }

  /** How the balance changes at each tick. */
  get slope(): bigint {
    return this.isFull ? 0n : this.surplus
  }

  get isDrifting(): boolean {
    return !this.isFull && (this.surplus > stillRate || this.surplus < -stillRate)
  }

  get isEmpty(): boolean {
    return this.stock.balance === 0 && this.stock.carry === 0 && this.rest <= dust
  }

  /** Whether the balance is a fraction of a unit that will be gone in less than a µs. */
  get isCrumb(): boolean {
    return this.stock.balance === 0 && this.above(0) + this.surplus * oneMicro < -dust
  }

  /** The exact balance less a whole amount. */
  above(whole: number): bigint {
    const { balance, carry } = this.stock
    const { unit, hundredth } = this.#scale
    const fraction = carry ? BigInt(carry) * hundredth + this.rest : this.rest
    return balance === whole ? fraction : BigInt(balance - whole) * unit + fraction
  }

  /** Begins a plan with no jobs. Call `finishPlan` once `drawn` is known. */
  beginPlan(): void {
    this.#rate = this.stock.rate
    this.drawn = 0n
  }

  /** What is left of income for jobs at each tick. An empty balance forgives unpaid drains. */
  available(isEmpty = this.isEmpty): bigint {
    const left = this.drain ? this.kept - this.drain * 100n : this.kept
    return left < 0n && isEmpty ? 0n : left << rateBits
  }

  /** Returns the ticks until the balance reaches an edge, or `limit` if that comes first. */
  finishPlan(limit: bigint | undefined): bigint | undefined {
    const { balance, capacity } = this.stock
    const surplus = this.drawn ? this.available() - this.drawn : this.available()
    this.surplus = surplus
    this.isFull = balance >= capacity && surplus > 0n
    this.#leaveEdges()
    this.wasFull ||= balance >= capacity
    this.wasEmpty ||= this.isEmpty
    if (surplus === 0n || this.isFull) return limit
    const falls = surplus < 0n
    // A long division is slow, and an estimate that is always too low often makes it needless.
    const units = falls ? balance - 1 : capacity - balance - 1
    const estimate = (units * this.#scale.roughUnit * 0.999) / Math.abs(Number(surplus))
    if (limit !== undefined && estimate > limit) return limit
    const ticks = falls
      ? divideUp(this.above(0), -surplus)
      : divideUp(-this.above(capacity), surplus)
    return earlier(limit, ticks)
  }

  /** Follows the plan for some ticks, which must not pass an edge. */
  move(ticks: bigint): void {
    const { income, surplus } = this
    if (income) {
      const percent = income * ticks
      this.gathered += percent * 100n
      if (this.#rate < 100) this.taxed += percent * BigInt(100 - this.#rate)
    }
    if (this.drain || this.drawn) this.spent += ((this.kept << rateBits) - surplus) * ticks
    if (this.isFull) this.lost += surplus * ticks
    else if (surplus) this.add(surplus * ticks)
  }

  /** Call it at a planned event. Returns the edge that the balance has newly reached, if any. */
  reachEdge(): Edge | undefined {
    const { slope, stock } = this
    if (slope < 0n && this.isEmpty) return this.wasEmpty ? undefined : 'empty'
    if (slope <= 0n || stock.balance < stock.capacity) return undefined
    // The last tick can bring a little too much.
    const excess = this.above(stock.capacity)
    this.lost += excess
    this.add(-excess)
    return this.wasFull ? undefined : 'full'
  }

  /** Takes money that counts as spent. A negative amount pays it back. */
  spend(amount: bigint): void {
    this.spent += amount
    this.add(-amount)
  }

  /** Changes the exact balance, which stays from 0 to the highest safe integer. */
  add(amount: bigint): void {
    const { stock } = this
    const { hundredth } = this.#scale
    const sum = this.rest + amount
    const forgiven = sum + dust
    const hundredths = (forgiven < 0n ? forgiven - hundredth + 1n : forgiven) / hundredth
    const small = Number(hundredths)
    const isSmall = Math.abs(small) < 1e15
    const carry = stock.carry + (isSmall ? small : Number(hundredths % 100n))
    const carried = Math.floor(carry / 100)
    const exact = stock.balance + (isSmall ? carried : Number(hundredths / 100n) + carried)
    const balance = Math.min(Math.max(exact, 0), most)
    if (balance !== stock.balance) this.moved += BigInt(balance - stock.balance)
    stock.balance = balance
    stock.carry = balance === exact ? carry - carried * 100 : 0
    this.rest = balance === exact ? sum - hundredths * hundredth : 0n
    this.#leaveEdges()
  }

  /** Clears `rest`, before the stock clears its `carry`. Returns `true` if there was a fraction. */
  clearFraction(isLost: boolean): boolean {
    const fraction = this.above(this.stock.balance)
    if (isLost) this.lost += fraction
    this.rest = 0n
    return fraction > dust
  }

  /** Returns the stock's own statistics with the stream's added. */
  addTotals(own: Statistics): Statistics {
    const scale = this.#scale
    const sum = (total: number, more: number): number => Math.min(total + more, most)
    // Rounded with the balance's fraction, so that credited less spent is the change of balance.
    const spent = scale.whole(this.spent + this.above(this.stock.balance))
    return {
      ...own,
      gathered: sum(own.gathered, scale.whole(this.gathered << rateBits)),
      credited: Math.max(sum(own.credited, Number(this.moved + BigInt(spent))), 0),
      lostToUpkeep: sum(own.lostToUpkeep, scale.whole(this.taxed << rateBits)),
      lostToCap: sum(own.lostToCap, scale.whole(this.lost)),
      spent: sum(own.spent, spent),
    }
  }

  #leaveEdges(): void {
    const { balance, carry, capacity } = this.stock
    const roundedUp = carry > 0 || this.rest > dust ? balance + 1 : balance
    if (roundedUp < capacity) this.wasFull = false
    if (balance > 0) this.wasEmpty = false
  }
}
