/** Counts whose sums stay cheap while they change: a Fenwick tree. Each call takes log time. */
export class RunningTotals {
  /** Node `n` holds the sum of the `n & -n` counts that end with count `n - 1`. */
  readonly #nodes: number[] = [0]

  /** How many counts it holds. */
  get length(): number {
    return this.#nodes.length - 1
  }

  push(count: number): void {
    const nodes = this.#nodes
    const node = nodes.length
    let sum = count
    for (let step = 1; step < (node & -node); step *= 2) sum += nodes[node - step] as number
    nodes.push(sum)
  }

  /** Forgets the counts from this index on. */
  truncate(index: number): void {
    if (index < this.length) this.#nodes.length = index + 1
  }

  /** Does nothing to a count that it does not hold. */
  add(index: number, amount: number): void {
    const nodes = this.#nodes
    for (let node = index + 1; node < nodes.length; node += node & -node) {
      nodes[node] = (nodes[node] as number) + amount
    }
  }

  /** The sum of the counts before this index. */
  before(index: number): number {
    let sum = 0
    for (let node = index; node > 0; node -= node & -node) sum += this.#nodes[node] as number
    return sum
  }
}
