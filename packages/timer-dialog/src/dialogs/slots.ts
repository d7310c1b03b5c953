import { DeadlineHeap, type Scheduled } from '@rtskit/common/time'

interface FreeSlot extends Scheduled {
  readonly slot: number
}

/** Gives each new dialog the lowest place in a view that is free. */
export class Slots {
  /** The free slots below `#end`, lowest first. A slot's number serves as its deadline. */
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
  reset(taken: readonly number[]): void {
    const isTaken: boolean[] = []
    for (const slot of taken) isTaken[slot] = true
    this.#free.clear()
    this.#end = isTaken.length
    for (let slot = 0; slot < this.#end; slot++) if (!isTaken[slot]) this.release(slot)
  }
}
