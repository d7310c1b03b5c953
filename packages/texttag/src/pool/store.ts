import { Agenda, Clock, type Position } from '@rtskit/common'
import type { Look } from '../style/look'
import { Entry } from './entry'
import { Eviction } from './eviction'
import type { LabelKey } from './types'

/** One of 1,024. Lifetimes that share a lane only make its runs shorter. */
function laneOf(lifetime: number): number {
  return Math.imul(lifetime, 0x9e3779b1) >>> 22
}

/** A renderer that keeps a copy of the labels. It finds new ones itself, by their `order`. */
export interface Watcher {
  /** The label in a slot was edited, removed or moved to the front. */
  changed(slot: number): void
  /** The label in a slot reached its lifetime. */
  expired(slot: number): void
}

/** A pool's labels, from oldest to newest. It checks nothing. */
export class Store {
  readonly capacity: number
  readonly clock = new Clock()
  /** By slot. It grows with use. */
  readonly entries: Entry[] = []
  /** The labels that have a target, in no order. */
  readonly followers: Entry[] = []
  readonly merging = new Map<LabelKey, Entry>()
  readonly eviction: Eviction
  /** Called after each step that leaves a slot free, to bring back optional labels. */
  readonly onRoom = new Set<() => void>()
  watchers: readonly Watcher[] = []
  oldest: Entry | undefined = undefined
  newest: Entry | undefined = undefined
  size = 0
  reducedMotion = false

  readonly #free: Entry[] = []
  readonly #deadlines = new Agenda<Entry>()
  #lastOrder = 0

  constructor(capacity: number) {
    this.capacity = capacity
    this.eviction = new Eviction(capacity)
  }

  find(id: number): Entry | undefined {
    const entry = Number.isInteger(id) ? this.entries[(id - 1) % this.capacity] : undefined
    return entry && entry.id === id && entry.order > 0 ? entry : undefined
  }

  /** Whether a label can be added, if necessary by dropping another. */
  hasRoom(): boolean {
    return this.size < this.capacity || this.eviction.choose() !== undefined
  }

  /** A new label, as the newest. The caller fills it in and schedules it. */
  add(look: Look): Entry {
    if (this.size === this.capacity) this.#evict()
    let entry = this.#free.pop()
    if (!entry) {
      entry = new Entry(this.entries.length, look)
      this.entries.push(entry)
    }
    entry.look = look
    this.size++
    this.#link(entry)
    return entry
  }

  /** Makes a label the newest. */
  renew(entry: Entry, look: Look): void {
    this.#unlink(entry)
    this.#link(entry)
    entry.look = look
    this.announce(entry)
  }

  restyle(entry: Entry, look: Look): void {
    const wasPermanent = entry.look.style.permanent
    entry.look = look
    if (look.style.permanent !== wasPermanent) this.eviction.permanenceChanged(entry)
  }

  /** Call it after a change to a label's time or look. */
  schedule(entry: Entry): void {
    const { lifetime, style } = entry.look
    if (entry.paused || style.permanent) this.#deadlines.remove(entry)
    else this.#deadlines.schedule(entry, entry.time + lifetime, laneOf(lifetime))
  }

  setTarget(entry: Entry, target: Position | undefined): void {
    const { followers } = this
    if (target && !entry.target) entry.followerIndex = followers.push(entry) - 1
    if (!target && entry.target) {
      const last = followers.pop() as Entry
      if (last !== entry) followers[entry.followerIndex] = last
      last.followerIndex = entry.followerIndex
    }
    entry.target = target
  }

  announce(entry: Entry): void {
    for (const watcher of this.watchers) watcher.changed(entry.slot)
  }

  remove(entry: Entry): void {
    this.#release(entry)
    this.announce(entry)
  }

  advance(ms: number): void {
    const now = this.clock.beginStep(ms)
    this.clock.micros = now
    const { watchers } = this
    for (let entry = this.#deadlines.due(now); entry; entry = this.#deadlines.due(now)) {
      this.#release(entry)
      for (let i = 0; i < watchers.length; i++) (watchers[i] as Watcher).expired(entry.slot)
    }
    if (this.onRoom.size > 0 && this.size < this.capacity) for (const fill of this.onRoom) fill()
  }

  #evict(): void {
    const entry = this.eviction.choose() as Entry
    entry.optional?.onEvicted()
    this.remove(entry)
  }

  #release(entry: Entry): void {
    this.#unlink(entry)
    this.#deadlines.remove(entry)
    if (entry.target) this.setTarget(entry, undefined)
    if (entry.mergeKey !== undefined) this.merging.delete(entry.mergeKey)
    entry.mergeKey = undefined
    entry.order = 0
    entry.id += this.capacity
    this.size--
    this.#free.push(entry)
  }

  #link(entry: Entry): void {
    entry.order = ++this.#lastOrder
    entry.older = this.newest
    entry.newer = undefined
    if (this.newest) this.newest.newer = entry
    else this.oldest = entry
    this.newest = entry
    this.eviction.linked(entry)
  }

  #unlink(entry: Entry): void {
    const { older, newer } = entry
    if (older) older.newer = newer
    else this.oldest = newer
    if (newer) newer.older = older
    else this.newest = older
    this.eviction.unlinked(entry)
  }
}
