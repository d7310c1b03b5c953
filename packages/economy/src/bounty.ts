import { checkOneOf, checkRecord, checkWhole, isWhole, type Position, reject } from '@rtskit/common'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { Books } from './books'

/** A fixed sum and a throw of dice. */
export interface BountyDice {
  /** The fixed part. Default: 0. */
  readonly plus?: number
  /** How many dice, at most 10,000. Default: 0. */
  readonly dice?: number
  /** The highest roll of a die. Dice with no sides roll 0. Default: 0. */
  readonly sides?: number
}

/** What killing a unit pays, by resource: a fixed amount, or dice. */
export type Bounty<Resource extends string = string> = {
  readonly [Name in Resource]?: number | BountyDice
}

/** A death that may pay bounty. */
export interface Kill<Resource extends string = string, At = Position> {
  /** The player who made the kill. Without one, nothing is paid. */
  readonly killer?: number | undefined
  /** The player who owned the dead unit. */
  readonly victim: number
  /** What the dead unit is worth. */
  readonly bounty: Bounty<Resource>
  /** Where it died; passed on to the gain. */
  readonly at?: At | undefined
  /** An illusion pays nothing. Default: `false`. */
  readonly illusion?: boolean | undefined
}

const mostDice = 10_000
const diceKeys = ['plus', 'dice', 'sides']

/** Checked dice for each resource that has some, at its place in the rules' order. */
export function readBounty(books: Books, bounty: Bounty): (Required<BountyDice> | undefined)[] {
  checkRecord(bounty, 'bounty')
  const payouts: Required<BountyDice>[] = []
  for (const resource in bounty) {
    const index = books.indexOf(resource)
    const given = bounty[resource]
    if (given === undefined) continue
    if (typeof given !== 'object') checkWhole(given, resource)
    const payout = typeof given === 'number' ? { plus: given } : given
    checkRecord(payout, resource)
    for (const key in payout) checkOneOf(key, diceKeys, 'a key of bounty dice')
    const { plus = 0, dice = 0, sides = 0 } = payout
    checkWhole(plus, 'plus')
    checkWhole(sides, 'sides')
    if (!isWhole(dice) || dice > mostDice) {
      reject('dice', `a whole number from 0 to ${mostDice}`, dice)
    }
    checkWhole(plus + dice * sides, 'the highest bounty')
    payouts[index] = { plus, dice, sides }
  }
  return payouts
}

/** Seeded dice whose state can be saved. */
export class Dice {
  #random

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed)) reject('seed', 'an integer', seed)
    this.#random = xoroshiro128plus(seed)
    // Without a jump, neighbouring seeds begin with neighbouring rolls.
    this.#random.jump()
  }

  roll({ plus, dice, sides }: Required<BountyDice>): number {
    let total = plus + 0
    for (let die = 0; sides > 0 && die < dice; die++) {
      total += 1 + Math.floor(uniformFloat64(this.#random) * sides)
    }
    return total
  }

  save(): readonly number[] {
    return this.#random.getState()
  }

  load(state: readonly number[]): void {
    this.#random = xoroshiro128plusFromState(state)
  }
}
