import { withoutNegativeZero } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'

/** The parts of an `Account` that ledgers use. */
export interface Owner {
  readonly player: number
  readonly isRemoved: boolean
  entriesAdded: number
}

/** What one entity contributes. Only the ledger writes `cleared`. */
export interface LedgerEntry {
  readonly id: EntityId
  cleared: boolean
  readonly owner: Owner
}

/** An id in the form in which it is kept. */
export function storedId(id: EntityId): EntityId {
  return typeof id === 'number' ? withoutNegativeZero(id) : id
}

function isGone({ cleared, owner }: LedgerEntry): boolean {
  return cleared || owner.isRemoved
}

/** This many cleared entries may always stay, so that a small ledger is rarely tidied. */
const spareEntries = 64

/**
 * Entries by entity id, in the order in which they were added.
 *
 * A plain `Map` is not enough. In V8, deleting and setting the same key again and again takes time
 * in proportion to the map's size, and games use ids again. So a cleared entry stays in the map
 * until half of all entries are cleared. The entries of a removed player count as cleared.
 */
export class Ledger<Entry extends LedgerEntry> {
  readonly #byId = new Map<EntityId, Entry>()
  #inOrder: Entry[]
  /** After `forget`, it can be too high. */
  #clearedCount = 0

  /** It keeps the array. `onRepeat` is called with the index of an entry whose id is not new. */
  constructor(entries: Entry[] = [], onRepeat?: (index: number) => never) {
    this.#inOrder = entries
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] as Entry
      entry.owner.entriesAdded++
      this.#byId.set(entry.id, entry)
      if (this.#byId.size === i) onRepeat?.(i)
    }
  }

  get(id: EntityId): Entry | undefined {
    const entry = this.#byId.get(id)
    return entry && isGone(entry) ? undefined : entry
  }

  /** The ledger must have no entry with this id, or only a cleared one. */
  add(entry: Entry): void {
    entry.owner.entriesAdded++
    this.#inOrder.push(entry)
    this.#byId.set(entry.id, entry)
  }

  clear(entry: Entry): void {
    entry.cleared = true
    this.#countCleared(1)
  }

  /** Call it when a player has been removed. */
  forget(owner: Owner): void {
    this.#countCleared(owner.entriesAdded)
  }

  /** The entries that are not cleared, oldest first. */
  entries(): readonly Entry[] {
    if (this.#clearedCount > 0) this.#dropCleared()
    return this.#inOrder
  }

  #countCleared(count: number): void {
    this.#clearedCount += count
    if (this.#clearedCount * 2 > this.#inOrder.length + spareEntries) this.#dropCleared()
  }

  #dropCleared(): void {
    const kept: Entry[] = []
    for (const entry of this.#inOrder) {
      if (!isGone(entry)) kept.push(entry)
      else if (this.#byId.get(entry.id) === entry) this.#byId.delete(entry.id)
    }
    this.#inOrder = kept
    this.#clearedCount = 0
  }
}
