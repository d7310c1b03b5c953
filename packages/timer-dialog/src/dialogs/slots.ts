import { DeadlineHeap, type Scheduled } from '@rtskit/common'

interface FreeSlot extends Scheduled {
  readonly slot: number
}

/** Gives each new dialog the lowest place in a view that is free. */
export class Slots {
  /** The free slots below `#end`, lowest first. */
  readonly #free = new DeadlineHeap<FreeSlot>()
  #end = 0

  take(): number {
    const lowest = this.#free.due(this.#end)
    if (!lowest) return this.#end++
    this.#free.remove(lowest)
    return lowest.slot
  }

  release(slot: number): void {
    this.#free.schedule({ slot, heapIndex: -1 }, slot, 0)
  }

  /** Frees every slot except these. */
  reset(taken: ReadonlySet<number>): void {
    this.#free.clear()
    this.#end = 0
    for (let found = 0; found < taken.size; this.#end++) {
      if (taken.has(this.#end)) found++
      else this.release(this.#end)
    }
  }
}
