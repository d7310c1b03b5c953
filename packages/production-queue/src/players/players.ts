import { toWhole, withoutNegativeZero } from '@rtskit/common/checks'
import type { Player } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'

export function createPlayer(number: number, isRemoved = false): Player {
  return {
    number: withoutNegativeZero(number),
    tallies: [],
    fallen: new Set(),
    sharedQueues: [],
    modifiers: undefined,
    isRemoved,
  }
}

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

  /** Like `find`, for a player who is to be given something, and so must not have left. */
  findOwner(number: number): Player {
    const player = this.find(number, 'owner')
    if (this.#treasury.hasLeft(number)) this.#treasury.validate(number)
    return player
  }

  /** Like `find`, but it returns `undefined` if the treasury has no such player. */
  tryFind(number: number): Player | undefined {
    try {
      return this.find(number)
    } catch {
      return undefined
    }
  }

  /** Returns the player whom it has forgotten, if production had met them. */
  forget(number: number): Player | undefined {
    const player = this.#byNumber.get(number)
    this.#byNumber.delete(number)
    if (player) player.isRemoved = true
    return player
  }

  /** For a number that is already checked. It does not call the treasury. */
  at(number: number): Player {
    let player = this.#byNumber.get(number)
    if (!player) {
      player = createPlayer(number)
      this.#byNumber.set(number, player)
    }
    return player
  }

  sorted(): Player[] {
    return [...this.#byNumber.values()].sort((a, b) => a.number - b.number)
  }
}
