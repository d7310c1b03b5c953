import { Agenda, Clock, type Position } from '@rtskit/common'
import type { Look } from '../style/look'
import { Entry } from './entry'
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
  watchers: readonly Watcher[] = []
  oldest: Entry | undefined = undefined
  newest: Entry | undefined = undefined
  size = 0
  reducedMotion = false

  readonly #free: Entry[] = []
  readonly #deadlines = new Agenda<Entry>()
  #lastOrder = 0
  /** Every label older than this one is permanent. */
  #evictFrom: Entry | undefined = undefined

  constructor(capacity: number) {
    this.capacity = capacity
  }

  find(id: number): Entry | undefined {
    const entry = Number.isInteger(id) ? this.entries[(id - 1) % this.capacity] : undefined
    return entry && entry.id === id && entry.order > 0 ? entry : undefined
  }

  /** Whether a label can be added, if need be by dropping a temporary one. */
  hasRoom(): boolean {
    return this.size < this.capacity || this.#oldestTemporary() !== undefined
  }

  /** A new label, as the newest. The caller fills it in and schedules it. */
  add(look: Look): Entry {
    if (this.size === this.capacity) this.remove(this.#oldestTemporary() as Entry)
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
    if (entry.look.style.permanent && !look.style.permanent) this.#evictFrom = this.oldest
    entry.look = look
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
  }

  #oldestTemporary(): Entry | undefined {
    while (this.#evictFrom?.look.style.permanent) this.#evictFrom = this.#evictFrom.newer
    return this.#evictFrom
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
    this.#evictFrom ??= entry
  }

  #unlink(entry: Entry): void {
    const { older, newer } = entry
    if (older) older.newer = newer
    else this.oldest = newer
    if (newer) newer.older = older
    else this.newest = older
    if (this.#evictFrom === entry) this.#evictFrom = newer
  }
}
