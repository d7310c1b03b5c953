const mostRanges = 8

/** The few stretches of an array that have changed since it was uploaded. They may overlap. */
export class DirtyRanges {
  /** How many there are. Set it to 0 after an upload. */
  count = 0
  readonly #bounds = new Int32Array(mostRanges * 2)
  readonly #slack: number

  /** A gap of up to `slack` is cheaper to upload than to skip. */
  constructor(slack: number) {
    this.#slack = slack
  }

  start(range: number): number {
    return this.#bounds[range * 2] as number
  }

  length(range: number): number {
    return (this.#bounds[range * 2 + 1] as number) - this.start(range)
  }

  add(from: number, to: number): void {
    const bounds = this.#bounds
    let nearest = 0
    let least = 0x7fffffff
    for (let at = this.count * 2 - 2; at >= 0 && least > 0; at -= 2) {
      const gap = Math.max(from - (bounds[at + 1] as number), (bounds[at] as number) - to)
      if (gap >= least) continue
      least = gap
      nearest = at
    }
    if (least > this.#slack && this.count < mostRanges) {
      bounds[this.count * 2] = from
      bounds[this.count++ * 2 + 1] = to
    } else {
      bounds[nearest] = Math.min(from, bounds[nearest] as number)
      bounds[nearest + 1] = Math.max(to, bounds[nearest + 1] as number)
    }
  }
}
