import { DeadlineHeap, type Scheduled } from '@rtskit/common'

/** Something that can wait in an {@link Agenda}. Only the agenda writes these. */
export interface Appointment<Item> extends Scheduled {
  /** Its deadline, or -1 when it is not waiting. */
  dueAt: number
  /** Its neighbours in a run. */
  before: Item | undefined
  after: Item | undefined
}

/**
 * Items by deadline, then by ticket. Jobs of one type mostly end in the order in which they began,
 * so they are chained into runs, and only the first of each run takes a place in the heap. At
 * worst every run is one item long.
 */
export class Agenda<Item extends Appointment<Item> & { readonly ticket: number }> {
  readonly #heap = new DeadlineHeap<Item>()
  /** By lane, the item that was scheduled last. It may have left since. */
  readonly #latest: (Item | undefined)[] = []

  /** The first item, if its deadline is at or before `time`. It stays in the agenda. */
  due(time: number): Item | undefined {
    return this.#heap.due(time)
  }

  /** Adds or moves the item. `lane` is a small index shared by items of like duration. */
  schedule(item: Item, dueAt: number, lane: number): void {
    this.remove(item)
    const last = this.#latest[lane]
    const endsRun = last && last.dueAt >= 0 && !last.after
    this.#latest[lane] = item
    item.dueAt = dueAt
    if (endsRun && (dueAt - last.dueAt || item.ticket - last.ticket) > 0) {
      last.after = item
      item.before = last
    } else {
      this.#heap.schedule(item, dueAt, item.ticket)
    }
  }

  /** Does nothing if the item is not waiting. */
  remove(item: Item): void {
    const { before, after } = item
    item.dueAt = -1
    item.before = item.after = undefined
    if (after) after.before = before
    if (before) {
      before.after = after
    } else {
      this.#heap.remove(item)
      if (after) this.#heap.schedule(after, after.dueAt, after.ticket)
    }
  }
}
