/** How many counts a node adds up. It is the lowest bit that is set in the node's number. */
function spanOf(node: number): number {
  return node & -node
}

/**
 * A list of counts, stored as a Fenwick tree. Changing a count and adding up the first counts both
 * take logarithmic time, so a rank stays cheap on a board with millions of rows.
 */
export class ChunkOffsets {
  /** Node `n` holds the sum of `spanOf(n)` counts, the last of which has index `n - 1`. */
  readonly #nodes: number[] = [0]

  /** How many counts it holds. */
  get length(): number {
    return this.#nodes.length - 1
  }

  push(count: number): void {
    const nodes = this.#nodes
    const node = nodes.length
    let sum = count
    for (let step = 1; step < spanOf(node); step *= 2) sum += nodes[node - step] as number
    nodes.push(sum)
  }

  /** Removes the count at this index and all later ones. */
  truncate(index: number): void {
    if (index < this.length) this.#nodes.length = index + 1
  }

  /** Adds to one count. It does nothing if the index is past the end. */
  add(index: number, amount: number): void {
    const nodes = this.#nodes
    for (let node = index + 1; node < nodes.length; node += spanOf(node)) {
      nodes[node] = (nodes[node] as number) + amount
    }
  }

  /** Returns the sum of the counts before this index. */
  sumBefore(index: number): number {
    let sum = 0
    for (let node = index; node > 0; node -= spanOf(node)) sum += this.#nodes[node] as number
    return sum
  }
}
