import { DeadlineHeap } from '@rtskit/common'
import type { Entry } from './entry'

/** Lifetimes that share a lane only make its chains shorter. */
const laneBits = 10

/**
 * Labels by the time at which they expire. Those of one lifetime expire in the order of their
 * birth, so they wait in a chain, and only each chain's first is in the heap.
 */
export class Deadlines {
  readonly #heap = new DeadlineHeap<Entry>()
  /** By lane: the last label of the chain that new ones may join. */
  readonly #lasts = new Array<Entry | undefined>(1 << laneBits).fill(undefined)

  /** The first label to expire, if it does so by `now`. It stays until it is removed. */
  due(now: number): Entry | undefined {
    return this.#heap.due(now)
  }

  /** Adds a label that is not waiting. */
  add(entry: Entry): void {
    const { lifetime } = entry.look
    const lane = Math.imul(lifetime, 0x9e3779b1) >>> (32 - laneBits)
    const last = this.#lasts[lane]
    entry.deadline = entry.time + lifetime
    entry.lane = lane
    this.#lasts[lane] = entry
    if (last && last.deadline <= entry.deadline) {
      last.later = entry
      entry.sooner = last
    } else this.#heap.schedule(entry, entry.deadline, 0)
  }

  /** Does nothing if the label is not waiting. */
  remove(entry: Entry): void {
    const { sooner, later, lane } = entry
    if (this.#lasts[lane] === entry) this.#lasts[lane] = sooner
    if (later) later.sooner = sooner
    if (sooner) sooner.later = later
    else if (later) this.#heap.replace(entry, later, later.deadline, 0)
    else this.#heap.remove(entry)
    entry.sooner = entry.later = undefined
  }
}
