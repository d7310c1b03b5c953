import type { EntityId } from '@rtskit/common/host'
import type { Cost, Rates } from '../catalog/definitions'
import { noCost } from '../catalog/price'
import { Debts } from './debts'
import { type ErrorSink, failure, wrongResult } from './errors'
import { Ledger, type OwnedEntry } from './ledger'
import type { FoodEntry, FoodShortage, FoodSupply, PaymentLedger, Treasury } from './treasury'

const methodsWithKey: ReadonlySet<keyof PaymentLedger> = /* @__PURE__ */ new Set([
  'start',
  'setSpeed',
  'read',
])

function isNoShortage(result: unknown): boolean {
  return result === undefined || result === null || result === false
}

/**
 * The only caller of the host's treasury. It checks each result, and each error names the method.
 * A call that comes before a change throws. One that comes part-way through a change gives its
 * error to `errors`, so that the change can finish.
 */
export class CheckedTreasury {
  readonly #treasury: Treasury
  readonly #food: FoodSupply | undefined
  readonly #errors: ErrorSink
  readonly food: Ledger<FoodEntry>
  readonly flow: Ledger<{ owner: number; rates: Rates }>
  readonly storage: Ledger<{ owner: number; stores: Cost }>
  readonly ledgers: readonly Ledger<OwnedEntry>[]
  readonly debts: Debts

  constructor(treasury: Treasury, errors: ErrorSink) {
    this.#treasury = treasury
    this.#food = treasury.food
    this.#errors = errors
    const hasLeft = (player: number): boolean => this.hasLeft(player)
    this.food = new Ledger('food', treasury.food, errors, hasLeft)
    this.flow = new Ledger('flow', treasury.flow, errors, hasLeft)
    this.storage = new Ledger('storage', treasury.storage, errors, hasLeft)
    this.ledgers = [this.food, this.flow, this.storage]
    this.debts = new Debts(treasury, errors)
  }

  /** Throws if the treasury does not know a player or a resource. */
  validate(player: number, cost = noCost): void {
    try {
      this.#treasury.shortage(player, cost)
    } catch (error) {
      throw failure('shortage', error)
    }
  }

  /** Throws if the treasury does not know a resource in one of the catalog's costs. */
  checkCost(cost: Cost): void {
    try {
      this.#treasury.checkCost?.(cost)
    } catch (error) {
      throw failure('checkCost', error)
    }
  }

  /** The first resource that the player lacks. Throws if the treasury fails. */
  shortage(player: number, cost: Cost): string | undefined {
    let resource: unknown
    try {
      resource = this.#treasury.shortage(player, cost)
    } catch (error) {
      throw failure('shortage', error)
    }
    if (typeof resource === 'string') return resource
    if (isNoShortage(resource)) return undefined
    throw wrongResult('treasury.shortage', 'the name of a resource, or undefined', resource)
  }

  /** Returns `true` if the player has paid. Throws if the treasury fails. */
  charge(player: number, cost: Cost): boolean {
    let paid: unknown
    try {
      paid = this.#treasury.charge(player, cost)
    } catch (error) {
      throw failure('charge', error)
    }
    if (typeof paid === 'boolean') return paid
    throw wrongResult('treasury.charge', 'true or false', paid)
  }

  /** Runs `change` at most once. If the treasury does not run it, this throws. */
  batch(change: () => void): void {
    if (!this.#treasury.batch) {
      change()
      return
    }
    let state = 'waiting' as 'waiting' | 'called' | 'abandoned'
    try {
      this.#treasury.batch(() => {
        if (state !== 'waiting') return
        state = 'called'
        change()
      })
    } catch (error) {
      // After the call, an error comes from the change or from one of the treasury's listeners.
      if (state === 'called') throw error
      state = 'abandoned'
      throw failure('batch', error)
    }
    if (state === 'called') return
    state = 'abandoned'
    throw new TypeError('treasury.batch must call its callback before it returns')
  }

  /** Why the player cannot use `amount` more food, if so. Throws if the treasury fails. */
  foodShortage(player: number, amount: number): FoodShortage | undefined {
    let reason: unknown
    try {
      reason = this.#food?.shortage(player, amount)
    } catch (error) {
      throw failure('food.shortage', error)
    }
    if (isNoShortage(reason)) return undefined
    if (reason === 'food' || reason === 'ceiling') return reason
    throw wrongResult('treasury.food.shortage', '"food", "ceiling" or undefined', reason)
  }

  /** Like {@link foodShortage}, for use part-way through a change. A failure is `'unknown'`. */
  tryFoodShortage(player: number, amount: number): FoodShortage | 'unknown' | undefined {
    try {
      return this.foodShortage(player, amount)
    } catch (error) {
      if (!this.hasLeft(player)) this.#errors.fail(error)
      return 'unknown'
    }
  }

  /** One player's food revision, or `NaN` if there is none. `NaN` never equals an earlier one. */
  foodRevision(player: number): number {
    try {
      return this.#food?.revision?.(player) ?? Number.NaN
    } catch (error) {
      if (!this.hasLeft(player)) this.#errors.fail(failure('food.revision', error))
      return Number.NaN
    }
  }

  /** The food revision of all players together, or `NaN` if there is none. */
  totalFoodRevision(): number {
    try {
      return this.#food?.totalRevision?.() ?? Number.NaN
    } catch (error) {
      this.#errors.fail(failure('food.totalRevision', error))
      return Number.NaN
    }
  }

  /** Sends the ledger entries that failed earlier. */
  resend(): void {
    this.food.resend()
    this.flow.resend()
    this.storage.resend()
  }

  /** Whether a player whom the treasury once knew has left it. */
  hasLeft(player: number): boolean {
    return this.#treasury.hasPlayer?.(player) === false
  }

  /** The present name of a resource in a save: `null` if it was dropped, `undefined` if unknown. */
  currentName(resource: string): string | null | undefined {
    return this.#treasury.currentName ? this.#treasury.currentName(resource) : resource
  }

  /** The treasury's time in ms. */
  get now(): number {
    return this.#treasury.now ?? 0
  }

  get nextDue(): number {
    return this.#treasury.nextDue ?? Infinity
  }

  get hasPayments(): boolean {
    return this.#treasury.payments !== undefined
  }

  /** Calls a method of `treasury.payments`. Returns `undefined` if there is none, or if it fails. */
  payments<Method extends keyof PaymentLedger>(
    method: Method,
    ...args: Parameters<PaymentLedger[Method]>
  ): ReturnType<PaymentLedger[Method]> | undefined {
    const { payments } = this.#treasury
    // A new job may have the key of a payment that failed to end. It must wait for that key.
    if (methodsWithKey.has(method) && this.debts.unended.has(args[0] as EntityId)) return undefined
    try {
      return payments && Reflect.apply(payments[method], payments, args)
    } catch (error) {
      this.#errors.fail(failure(`payments.${method}`, error))
      return undefined
    }
  }

  /** Runs the host's code part-way through a change. Its error waits until the change is complete. */
  attempt<Result>(call: () => Result): Result | undefined {
    try {
      return call()
    } catch (error) {
      this.#errors.fail(error)
      return undefined
    }
  }
}
