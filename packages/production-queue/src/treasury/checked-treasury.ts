import { show } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import { noCost } from '../catalog/price'
import type { FoodEntry, FoodShortage, FoodSupply, Treasury } from './treasury'

/** Keeps an error until the present change is complete. */
interface ErrorSink {
  fail(error: unknown): void
}

function failure(method: string, cause: unknown): Error {
  const message = cause instanceof Error ? cause.message : show(cause)
  // A bad player or resource stays a `RangeError` or a `TypeError`.
  const ErrorClass = [RangeError, TypeError].find((type) => cause instanceof type) ?? Error
  return new ErrorClass(`treasury.${method} threw: ${message}`, { cause })
}

/** The error for a method or callback of the host that returned the wrong kind of value. */
export function wrongResult(method: string, expected: string, result: unknown): TypeError {
  const got = result instanceof Promise ? 'a promise (it cannot be async)' : show(result)
  return new TypeError(`${method} must return ${expected}, got ${got}`)
}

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
  /** Food entries that the treasury failed to take, by key. `undefined` is a failed `clear`. */
  unsentFood = new Map<EntityId, FoodEntry | undefined>()

  constructor(treasury: Treasury, errors: ErrorSink) {
    this.#treasury = treasury
    this.#food = treasury.food
    this.#errors = errors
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

  /** Returns what the player really got back, which is nothing if the treasury fails. */
  refund(player: number, cost: Cost): Cost {
    try {
      if (cost !== noCost) this.#treasury.refund(player, cost)
      return cost
    } catch (error) {
      this.#errors.fail(failure('refund', error))
      return noCost
    }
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
      this.#errors.fail(error)
      return 'unknown'
    }
  }

  /** One player's food revision, or `NaN` if there is none. `NaN` never equals an earlier one. */
  foodRevision(player: number): number {
    try {
      return this.#food?.revision?.(player) ?? Number.NaN
    } catch (error) {
      this.#errors.fail(failure('food.revision', error))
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

  /** Sets or, with no entry, clears an entity's food. After a failure, `resendFood` tries again. */
  sendFood(key: EntityId, entry: FoodEntry | undefined): void {
    try {
      this.#writeFood(key, entry)
    } catch (error) {
      this.unsentFood.set(key, entry)
      this.#errors.fail(failure(entry ? 'food.set' : 'food.clear', error))
    }
  }

  /** Sends the entries that failed, until one fails again. */
  resendFood(): void {
    if (this.unsentFood.size === 0) return
    try {
      for (const [key, entry] of this.unsentFood) this.#writeFood(key, entry)
    } catch {
      // The caller was told when this entry first failed.
    }
  }

  #writeFood(key: EntityId, entry: FoodEntry | undefined): void {
    if (entry) this.#food?.set(key, entry)
    else this.#food?.clear(key)
    if (this.unsentFood.size > 0) this.unsentFood.delete(key)
  }
}
