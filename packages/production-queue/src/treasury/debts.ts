import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import { addCosts, noCost } from '../catalog/price'
import { type ErrorSink, failure, wrongResult } from './errors'
import type { Treasury } from './treasury'

/** Gives money back through the treasury. If that fails, the money stays owed until it works. */
export class Debts {
  /** The sum of the refunds that failed, by player. */
  readonly owed = new Map<number, Cost>()
  /** The payments that failed to end, each with the share of it that is to be refunded. */
  readonly unended = new Map<EntityId, number>()
  readonly #treasury: Treasury
  readonly #errors: ErrorSink

  constructor(treasury: Treasury, errors: ErrorSink) {
    this.#treasury = treasury
    this.#errors = errors
  }

  get isEmpty(): boolean {
    return this.owed.size === 0 && this.unended.size === 0
  }

  /** Returns what the player got now, which is nothing if they have left or the treasury fails. */
  refund(player: number, cost: Cost): Cost {
    try {
      return this.#pay(player, cost)
    } catch (error) {
      this.owe(player, cost)
      this.#errors.fail(failure('refund', error))
      return noCost
    }
  }

  /** Ends a payment, and returns what its owner got back now. */
  endPayment(key: EntityId, share: number): Cost {
    // An earlier job's payment still has this key, so this job's has never started.
    if (this.unended.has(key)) return noCost
    try {
      return this.#treasury.payments?.end(key, share) ?? noCost
    } catch (error) {
      this.unended.set(key, share)
      this.#errors.fail(failure('payments.end', error))
      return noCost
    }
  }

  owe(player: number, cost: Cost): void {
    this.owed.set(player, addCosts(this.owed.get(player) ?? noCost, cost))
  }

  /**
   * Makes the failed calls again. Call it only inside the treasury's `batch`. Outside it, an error
   * from one of the treasury's listeners would look like a failure, and the money would be paid twice.
   */
  retry(): void {
    settle(this.unended, (key, share) => this.#treasury.payments?.end(key, share))
    settle(this.owed, (player, cost) => this.#pay(player, cost))
  }

  #pay(player: number, cost: Cost): Cost {
    if (cost === noCost || this.#treasury.hasPlayer?.(player) === false) return noCost
    const result: unknown = this.#treasury.refund(player, cost)
    if (!(result instanceof Promise)) return cost
    // It may still pay, so it is neither reported nor tried again.
    this.#errors.fail(wrongResult('treasury.refund', 'nothing', result))
    return noCost
  }
}

function settle<Key, Debt>(debts: Map<Key, Debt>, pay: (key: Key, debt: Debt) => void): void {
  for (const [key, debt] of debts) {
    try {
      pay(key, debt)
      debts.delete(key)
    } catch {
      // The caller was told when this call first failed.
    }
  }
}
