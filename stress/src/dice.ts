import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export class Dice {
  readonly #generator: RandomGenerator

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed)
    // The first draws from neighbouring seeds are alike.
    for (let i = 0; i < 8; i++) this.#generator.next()
  }

  /** From 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1)
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0
  }

  /** The list must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item
  }

  maybe<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? this.pick(items) : undefined
  }
}
