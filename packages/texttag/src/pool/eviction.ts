import { DeadlineHeap } from '@rtskit/common/time'
import { UnorderedList } from '../containers/unordered-list'
import type { OptionalLabel, PooledLabel, RestyledLabel } from './pooled-label'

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
  #searchFrom: PooledLabel | undefined = undefined
  /**
   * By order: labels that were permanent and are now temporary. The search may have passed them.
   */
  readonly #restyled = new DeadlineHeap<RestyledLabel>()
  readonly #optional = new UnorderedList<OptionalLabel>()

  constructor(capacity: number) {
    this.#optionalShare = Math.floor(capacity / 2)
  }

  /** The label to drop, or `undefined` if every label must stay. */
  choose(): PooledLabel | undefined {
    const optional = this.#optional.items
    const temporary = optional.length > this.#optionalShare ? undefined : this.#oldestTemporary()
    return temporary ?? optional.at(-1)?.label
  }

  /** Whether a new optional label may take the slot of a temporary one. */
  admitsOptional(): boolean {
    return (
      this.#optional.items.length < this.#optionalShare && this.#oldestTemporary() !== undefined
    )
  }

  /** Call it when a label becomes the newest. */
  linked(label: PooledLabel): void {
    this.#searchFrom ??= label
  }

  /** Call it when a label leaves its place in the order. */
  unlinked(label: PooledLabel): void {
    if (this.#searchFrom === label) this.#searchFrom = label.newer
    if (label.restyled || label.optional) this.#forget(label)
  }

  /** Call it when a permanent label becomes temporary, or a temporary one permanent. */
  permanenceChanged(label: PooledLabel): void {
    this.#forget(label)
    if (label.style.resolved.permanent) return
    label.restyled = { label, heapIndex: -1 }
    this.#restyled.schedule(label.restyled, label.order, 0)
  }

  /** Makes a permanent label optional. `onEvicted` is called if it is dropped to make room. */
  makeOptional(label: PooledLabel, onEvicted: () => void): void {
    this.#forget(label)
    label.optional = { label, onEvicted, listIndex: -1 }
    this.#optional.add(label.optional)
  }

  #oldestTemporary(): PooledLabel | undefined {
    while (this.#searchFrom?.style.resolved.permanent) this.#searchFrom = this.#searchFrom.newer
    const found = this.#searchFrom
    if (this.#restyled.size === 0) return found
    return this.#restyled.due(found?.order ?? Number.MAX_SAFE_INTEGER)?.label ?? found
  }

  #forget(label: PooledLabel): void {
    const { restyled, optional } = label
    if (restyled) this.#restyled.remove(restyled)
    if (optional) this.#optional.remove(optional)
    label.restyled = label.optional = undefined
  }
}
