const maxRanges = 8

/**
 * The parts of an array that have changed since it was uploaded, as a few ranges that may overlap.
 */
export class DirtyRanges {
  /** How many ranges there are. */
  count = 0
  /** The start and the end of each range. */
  readonly #bounds = new Int32Array(maxRanges * 2)
  readonly #slack: number

  /** Ranges up to `slack` apart are joined, because one larger upload is faster than two. */
  constructor(slack: number) {
    this.#slack = slack
  }

  start(range: number): number {
    return this.#bounds[range * 2] as number
  }

  length(range: number): number {
    return (this.#bounds[range * 2 + 1] as number) - this.start(range)
  }

  /** Call it after an upload. */
  clear(): void {
    this.count = 0
  }

  /**
   * Marks from `from` up to but not including `to`. With too many ranges, the nearest one grows.
   */
  add(from: number, to: number): void {
    const bounds = this.#bounds
    let nearest = 0
    let smallestGap = 0x7fffffff
    for (let at = this.count * 2 - 2; at >= 0 && smallestGap > 0; at -= 2) {
      const gap = Math.max(from - (bounds[at + 1] as number), (bounds[at] as number) - to)
      if (gap >= smallestGap) continue
      smallestGap = gap
      nearest = at
    }
    if (smallestGap > this.#slack && this.count < maxRanges) {
      bounds[this.count * 2] = from
      bounds[this.count++ * 2 + 1] = to
    } else {
      bounds[nearest] = Math.min(from, bounds[nearest] as number)
      bounds[nearest + 1] = Math.max(to, bounds[nearest + 1] as number)
    }
  }
}
