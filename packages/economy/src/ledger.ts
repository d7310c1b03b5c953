import type { EntityId } from '@rtskit/common'

/** What one entity contributes. Only the ledger writes `cleared`. */
export interface LedgerEntry {
  readonly id: EntityId
  cleared: boolean
}

/** This many cleared entries may always stay, so that a small ledger is seldom swept. */
const sweepMargin = 64

/**
 * Entries by entity id, in the order in which they were added.
 *
 * A plain `Map` is not enough. In V8, deleting and setting the same key again and again takes time
 * in proportion to the map's size, and games use ids again. So a cleared entry stays in the map
 * until half of all entries are cleared.
 */
export class Ledger<Entry extends LedgerEntry> {
  readonly #byId = new Map<EntityId, Entry>()
  #inOrder: Entry[] = []
  #clearedCount = 0

  get size(): number {
    return this.#inOrder.length - this.#clearedCount
  }

  get(id: EntityId): Entry | undefined {
    const entry = this.#byId.get(id)
    return entry?.cleared ? undefined : entry
  }

  /** Returns `false` if the ledger has seen this id since it was last swept. */
  add(entry: Entry): boolean {
    const known = this.#byId.size
    this.#inOrder.push(entry)
    return this.#byId.set(entry.id, entry).size > known
  }

  clear(entry: Entry): void {
    entry.cleared = true
    this.#clearedCount++
    if (this.#clearedCount > this.size + sweepMargin) this.#sweep()
  }

  /** The entries that are not cleared, oldest first. */
  entries(): readonly Entry[] {
    if (this.#clearedCount > 0) this.#sweep()
    return this.#inOrder
  }

  #sweep(): void {
    const kept: Entry[] = []
    for (const entry of this.#inOrder) {
      if (!entry.cleared) kept.push(entry)
      else if (this.#byId.get(entry.id) === entry) this.#byId.delete(entry.id)
    }
    this.#inOrder = kept
    this.#clearedCount = 0
  }
}
