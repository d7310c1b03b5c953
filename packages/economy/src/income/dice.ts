import { checkOneOf, checkRecord, toWhole, wholeInRange } from '@rtskit/common/checks'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A fixed sum and a throw of dice. */
export interface BountyDice {
  /** The fixed part. Default: 0. */
  readonly plus?: number
  /** How many dice, at most 10,000. Default: 0. */
  readonly dice?: number
  /** The highest roll of a die. Dice with no sides roll 0. Default: 0. */
  readonly sides?: number
}

const maxDice = 10_000
const diceKeys = ['plus', 'dice', 'sides']

/** Checks one resource's bounty, and fills in its defaults. */
export function readDice(given: number | BountyDice, resource: string): Required<BountyDice> {
  if (typeof given !== 'object') return { plus: toWhole(given, resource), dice: 0, sides: 0 }
  checkRecord(given, resource)
  for (const key in given) checkOneOf(key, diceKeys, 'a key of bounty dice')
  const { plus = 0, dice = 0, sides = 0 } = given
  const checked = {
    plus: toWhole(plus, 'plus'),
    dice: wholeInRange(dice, 0, maxDice, 'dice'),
    sides: toWhole(sides, 'sides'),
  }
  wholeInRange(plus + dice * sides, 0, Number.MAX_SAFE_INTEGER, 'the highest bounty')
  return checked
}

/** Seeded dice whose state can be saved. */
export class Dice {
  #random

  constructor(seed: number) {
    wholeInRange(seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 'seed')
    this.#random = xoroshiro128plus(seed)
    // Without a jump, seeds that are close together begin with similar rolls.
    this.#random.jump()
  }

  roll({ plus, dice, sides }: Required<BountyDice>): number {
    let total = plus
    for (let die = 0; sides > 0 && die < dice; die++) {
      total += 1 + Math.floor(uniformFloat64(this.#random) * sides)
    }
    return total
  }

  save(): readonly number[] {
    return this.#random.getState()
  }

  restore(state: readonly number[]): void {
    this.#random = xoroshiro128plusFromState(state)
  }
}
