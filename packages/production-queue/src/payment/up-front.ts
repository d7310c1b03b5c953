import type { Cost } from '../catalog/definitions'
import { noCost, shareOf } from '../catalog/price'
import type { Job, Order } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'

/** Takes the whole cost of a job when it is ordered. All money for jobs goes through here. */
export class UpFrontPayment {
  readonly #treasury: CheckedTreasury

  constructor(treasury: CheckedTreasury) {
    this.#treasury = treasury
  }

  /** The first resource whose lack refuses an order, if any. */
  findShortage({ player, price }: Order): string | undefined {
    return this.#treasury.shortage(player.number, price.cost)
  }

  /** Returns what the player paid, or `undefined` if the treasury declined. */
  charge({ player, price }: Order): Cost | undefined {
    return this.#treasury.charge(player.number, price.cost) ? price.cost : undefined
  }

  /** Gives back a share of what was paid for a job, if any. Returns what the payer really got. */
  refund({ payer, paid }: Job, share: number | undefined): Cost {
    return share === undefined ? noCost : this.#treasury.refund(payer.number, shareOf(paid, share))
  }
}
