/** Something that can wait in one {@link DeadlineHeap}. */
export interface Scheduled {
  /** Its place in the heap, or -1 when it is not waiting. Only the heap writes it. */
  heapIndex: number
}

const branches = 4

/**
 * Items by deadline, then by order. Moving or removing one takes logarithmic time and leaves
 * nothing behind. The keys lie in arrays of their own so that comparing touches no item.
 */
export class DeadlineHeap<Item extends Scheduled, Time extends number | bigint = number> {
  readonly #items: Item[] = []
  readonly #deadlines: Time[] = []
  readonly #orders: number[] = []

  get size(): number {
    return this.#items.length
  }

  /** The earliest deadline, or `Infinity` when nothing waits. */
  get nextDeadline(): Time | number {
    return this.#items.length === 0 ? Number.POSITIVE_INFINITY : (this.#deadlines[0] as Time)
  }

  /** The first item, if its deadline is at or before `time`. It stays in the heap. */
  due(time: Time): Item | undefined {
    return this.nextDeadline <= time ? this.#items[0] : undefined
  }

  /** Adds the item, or moves it if it is already waiting. */
  schedule(item: Item, deadline: Time, order: number): void {
    this.#settle(item.heapIndex < 0 ? this.#items.length : item.heapIndex, item, deadline, order)
  }

  /** Gives a waiting item's place to one that is not waiting: quicker than removing and adding. */
  replace(old: Item, item: Item, deadline: Time, order: number): void {
    const hole = old.heapIndex
    old.heapIndex = -1
    this.#settle(hole, item, deadline, order)
  }

  /** Does nothing if the item is not waiting. */
  remove(item: Item): void {
    const hole = item.heapIndex
    if (hole < 0) return
    item.heapIndex = -1
    const last = this.#items.pop() as Item
    const deadline = this.#deadlines.pop() as Time
    const order = this.#orders.pop() as number
    if (last !== item) this.#settle(hole, last, deadline, order)
  }

  clear(): void {
    for (const item of this.#items) item.heapIndex = -1
    this.#items.length = this.#deadlines.length = this.#orders.length = 0
  }

  /** Moves the hole up or down to where the item belongs, and puts the item there. */
  #settle(start: number, item: Item, deadline: Time, order: number): void {
    let hole = start
    while (hole > 0) {
      const parent = ((hole - 1) / branches) | 0
      if (this.#precedes(parent, deadline, order)) break
      hole = this.#fill(hole, parent)
    }
    if (hole === start) {
      for (let child = this.#firstChild(hole); child > 0; child = this.#firstChild(hole)) {
        if (!this.#precedes(child, deadline, order)) break
        hole = this.#fill(hole, child)
      }
    }
    this.#put(hole, item, deadline, order)
  }

  /** The index of the earliest child, or 0 for a leaf. */
  #firstChild(parent: number): number {
    let best = parent * branches + 1
    const end = Math.min(best + branches, this.#items.length)
    if (best >= end) return 0
    for (let child = best + 1; child < end; child++) {
      if (this.#precedes(child, this.#deadlines[best] as Time, this.#orders[best] as number)) {
        best = child
      }
    }
    return best
  }

  #precedes(index: number, deadline: Time, order: number): boolean {
    const own = this.#deadlines[index] as Time
    return own < deadline || (own === deadline && (this.#orders[index] as number) < order)
  }

  /** Fills the hole from another index, and returns that index, which is the new hole. */
  #fill(hole: number, from: number): number {
    const item = this.#items[from] as Item
    this.#put(hole, item, this.#deadlines[from] as Time, this.#orders[from] as number)
    return from
  }

  #put(index: number, item: Item, deadline: Time, order: number): void {
    this.#items[index] = item
    this.#deadlines[index] = deadline
    this.#orders[index] = order
    item.heapIndex = index
  }
}
