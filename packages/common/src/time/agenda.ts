import { DeadlineHeap, type Scheduled } from './deadline-heap'

/** Something that can wait in an {@link Agenda}. Only the agenda writes these. */
export interface Appointment<Item> extends Scheduled {
  /** Its latest deadline. */
  dueAt: number
  lane: number
  /** Its neighbours in a run. */
  before: Item | undefined
  after: Item | undefined
}

/**
 * Orders items by deadline, then by ticket. Items of equal duration mostly end in the order in
 * which they began. They are linked into runs, and only the first of each run is in the heap.
 * At worst every run is one item long.
 */
export class Agenda<Item extends Appointment<Item> & { readonly ticket: number }> {
  readonly #heap = new DeadlineHeap<Item>()
  /** By lane, the last item of the run that new ones may join. */
  readonly #lasts: (Item | undefined)[] = []

  /** The earliest deadline, or `Infinity` when nothing waits. */
  get nextDeadline(): number {
    return this.#heap.nextDeadline
  }

  /** The first item, if its deadline is at or before `time`. It stays in the agenda. */
  due(time: number): Item | undefined {
    return this.#heap.due(time)
  }

  /** Adds or moves the item. `lane` is a small index shared by items of like duration. */
  schedule(item: Item, dueAt: number, lane: number): void {
    this.remove(item)
    const last = this.#lasts[lane]
    this.#lasts[lane] = item
    item.dueAt = dueAt
    item.lane = lane
    if (last && (dueAt - last.dueAt || item.ticket - last.ticket) >= 0) {
      last.after = item
      item.before = last
    } else this.#heap.schedule(item, dueAt, item.ticket)
  }

  /** Does nothing if the item is not waiting. */
  remove(item: Item): void {
    const { before, after, lane } = item
    if (this.#lasts[lane] === item) this.#lasts[lane] = before
    if (after) after.before = before
    if (before) before.after = after
    else if (after) this.#heap.replace(item, after, after.dueAt, after.ticket)
    else this.#heap.remove(item)
    item.before = item.after = undefined
  }
}
