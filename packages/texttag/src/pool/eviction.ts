import { DeadlineHeap } from '@rtskit/common'
import type { Entry, OptionalLabel, RestyledLabel } from './entry'

/**
 * Chooses the label that a full pool drops. That is normally the oldest temporary label.
 *
 * An optional label is a permanent one that its owner can show again later, such as a script tag.
 * Optional labels are dropped first while they hold more than half of the pool, and otherwise only
 * when no temporary label is left.
 */
export class Eviction {
  readonly #optionalShare: number
  /** Every label older than this one is permanent, or is in `#restyled`. */
  #searchFrom: Entry | undefined = undefined
  /** By order: labels that were permanent and are now temporary. The search may have passed them. */
  readonly #restyled = new DeadlineHeap<RestyledLabel>()
  readonly #optional: OptionalLabel[] = []

  constructor(capacity: number) {
    this.#optionalShare = Math.floor(capacity / 2)
  }

  /** The label to drop, or `undefined` if every label must stay. */
  choose(): Entry | undefined {
    const optional = this.#optional
    const temporary = optional.length > this.#optionalShare ? undefined : this.#oldestTemporary()
    return temporary ?? optional.at(-1)?.entry
  }

  /** Whether a new optional label may take the slot of a temporary one. */
  admitsOptional(): boolean {
    return this.#optional.length < this.#optionalShare && this.#oldestTemporary() !== undefined
  }

  /** Call it when a label becomes the newest. */
  linked(entry: Entry): void {
    this.#searchFrom ??= entry
  }

  /** Call it when a label leaves its place in the order. */
  unlinked(entry: Entry): void {
    if (this.#searchFrom === entry) this.#searchFrom = entry.newer
    if (entry.restyled || entry.optional) this.#forget(entry)
  }

  /** Call it when a permanent label becomes temporary, or a temporary one permanent. */
  permanenceChanged(entry: Entry): void {
    this.#forget(entry)
    if (entry.look.style.permanent) return
    entry.restyled = { entry, heapIndex: -1 }
    this.#restyled.schedule(entry.restyled, entry.order, 0)
  }

  /** Makes a permanent label optional. `onEvicted` is called if it is dropped to make room. */
  makeOptional(entry: Entry, onEvicted: () => void): void {
    this.#forget(entry)
    entry.optional = { entry, onEvicted, index: this.#optional.length }
    this.#optional.push(entry.optional)
  }

  #oldestTemporary(): Entry | undefined {
    while (this.#searchFrom?.look.style.permanent) this.#searchFrom = this.#searchFrom.newer
    const found = this.#searchFrom
    if (this.#restyled.size === 0) return found
    return this.#restyled.due(found?.order ?? Number.MAX_SAFE_INTEGER)?.entry ?? found
  }

  #forget(entry: Entry): void {
    const { restyled, optional } = entry
    if (restyled) this.#restyled.remove(restyled)
    if (optional) {
      const last = this.#optional.pop() as OptionalLabel
      if (last !== optional) this.#optional[optional.index] = last
      last.index = optional.index
    }
    entry.restyled = entry.optional = undefined
  }
}
