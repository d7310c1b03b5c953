import { toWhole, withoutNegativeZero } from '@rtskit/common/checks'
import type { Player } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'

/** Every player that production has met. */
export class Players {
  readonly #byNumber = new Map<number, Player>()
  readonly #treasury: CheckedTreasury

  constructor(treasury: CheckedTreasury) {
    this.#treasury = treasury
  }

  /** For a caller's argument. Only the treasury knows which players exist, so it checks new ones. */
  find(number: number, name = 'player'): Player {
    const player = this.#byNumber.get(number)
    if (player) return player
    this.#treasury.validate(toWhole(number, name))
    return this.at(number)
  }

  /** For a number that is already checked. It does not call the treasury. */
  at(number: number): Player {
    let player = this.#byNumber.get(number)
    if (!player) {
      player = { number: withoutNegativeZero(number), tallies: [], fallen: new Set() }
      this.#byNumber.set(number, player)
    }
    return player
  }

  sorted(): Player[] {
    return [...this.#byNumber.values()].sort((a, b) => a.number - b.number)
  }
}
