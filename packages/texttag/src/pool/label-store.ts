import { Agenda, Clock } from '@rtskit/common/time'
import type { CompiledStyle } from '../style/compiled-style'
import { Anchors } from './anchors'
import { Eviction } from './eviction'
import { PooledLabel } from './pooled-label'
import type { GroupKey } from './types'

/**
 * Hashes a lifetime to one of the agenda's 1,024 lanes. Labels in one lane mostly expire in the
 * order in which they were added, which is fast. Two lifetimes in one lane are only a little
 * slower.
 */
function laneOf(lifetime: number): number {
  return Math.imul(lifetime, 0x9e3779b1) >>> 22
}

/**
 * A renderer that keeps a copy of the labels. It is not told of new ones, and finds them by
 * `order`.
 */
export interface PoolWatcher {
  /** The label in a slot was edited, removed or moved to the front. */
  changed(slot: number): void
  /** The label in a slot reached its lifetime. */
  expired(slot: number): void
}

/** A pool's labels, from oldest to newest. `TextTags` checks the arguments before they get here. */
export class LabelStore {
  readonly capacity: number
  readonly clock = new Clock()
  /** The label in each slot. The array grows as more slots are needed. */
  readonly slots: PooledLabel[] = []
  readonly anchors = new Anchors((label) => this.notifyChanged(label))
  readonly byMergeKey = new Map<GroupKey, PooledLabel>()
  readonly eviction: Eviction
  /** Called after each step that leaves a slot free, to bring back optional labels. */
  readonly onRoom = new Set<() => void>()
  watchers: readonly PoolWatcher[] = []
  oldest: PooledLabel | undefined = undefined
  newest: PooledLabel | undefined = undefined
  size = 0
  reducedMotion = false

  readonly #free: PooledLabel[] = []
  readonly #deadlines = new Agenda<PooledLabel>()
  #lastOrder = 0

  constructor(capacity: number) {
    this.capacity = capacity
    this.eviction = new Eviction(capacity)
  }

  /** The time at which to read moving anchors, in µs. With reduced motion, they never ease. */
  get anchorTime(): number {
    return this.reducedMotion ? Number.POSITIVE_INFINITY : this.clock.micros
  }

  /** Ids in one slot differ by multiples of the capacity, so an id leads straight to its slot. */
  find(id: number): PooledLabel | undefined {
    const label = Number.isInteger(id) ? this.slots[(id - 1) % this.capacity] : undefined
    return label && label.id === id && label.order > 0 ? label : undefined
  }

  /** Whether a label can be added, if necessary by dropping another. */
  hasRoom(): boolean {
    return this.size < this.capacity || this.eviction.choose() !== undefined
  }

  /** Adds a label as the newest. The caller fills it in, and then calls `scheduleExpiry`. */
  add(style: CompiledStyle): PooledLabel {
    if (this.size === this.capacity) this.#evict()
    let label = this.#free.pop()
    if (!label) {
      label = new PooledLabel(this.slots.length, style)
      this.slots.push(label)
    }
    label.style = style
    this.size++
    this.#link(label)
    return label
  }

  /** Makes a label the newest, with a new style. */
  renew(label: PooledLabel, style: CompiledStyle): void {
    this.#unlink(label)
    this.#link(label)
    label.style = style
    this.notifyChanged(label)
  }

  restyle(label: PooledLabel, style: CompiledStyle): void {
    const wasPermanent = label.style.resolved.permanent
    label.style = style
    if (style.resolved.permanent !== wasPermanent) this.eviction.permanenceChanged(label)
  }

  /** Call it after a change to a label's time or style. */
  scheduleExpiry(label: PooledLabel): void {
    const { lifetime, resolved } = label.style
    if (label.paused || resolved.permanent) this.#deadlines.remove(label)
    else this.#deadlines.schedule(label, label.time + lifetime, laneOf(lifetime))
  }

  /** Gives a merge key to a new label. An older label that has the key loses it. */
  setMergeKey(label: PooledLabel, key: GroupKey): void {
    const older = this.byMergeKey.get(key)
    if (older) older.mergeKey = undefined
    label.mergeKey = key
    this.byMergeKey.set(key, label)
  }

  notifyChanged(label: PooledLabel): void {
    for (const watcher of this.watchers) watcher.changed(label.slot)
  }

  remove(label: PooledLabel): void {
    this.#release(label)
    this.notifyChanged(label)
  }

  advance(ms: number): void {
    const now = this.clock.beginStep(ms)
    this.clock.micros = now
    const { watchers } = this
    for (let label = this.#deadlines.due(now); label; label = this.#deadlines.due(now)) {
      this.#release(label)
      for (let i = 0; i < watchers.length; i++) (watchers[i] as PoolWatcher).expired(label.slot)
    }
    if (this.onRoom.size > 0 && this.size < this.capacity) for (const fill of this.onRoom) fill()
  }

  #evict(): void {
    const label = this.eviction.choose() as PooledLabel
    label.optional?.onEvicted()
    this.remove(label)
  }

  #release(label: PooledLabel): void {
    this.#unlink(label)
    this.#deadlines.remove(label)
    if (label.moving) this.anchors.release(label)
    if (label.mergeKey !== undefined) this.byMergeKey.delete(label.mergeKey)
    label.mergeKey = label.format = undefined
    label.order = 0
    label.id += this.capacity
    this.size--
    this.#free.push(label)
  }

  #link(label: PooledLabel): void {
    label.order = ++this.#lastOrder
    label.older = this.newest
    label.newer = undefined
    if (this.newest) this.newest.newer = label
    else this.oldest = label
    this.newest = label
    this.eviction.linked(label)
  }

  #unlink(label: PooledLabel): void {
    const { older, newer } = label
    if (older) older.newer = newer
    else this.oldest = newer
    if (newer) newer.older = older
    else this.newest = older
    this.eviction.unlinked(label)
  }
}
