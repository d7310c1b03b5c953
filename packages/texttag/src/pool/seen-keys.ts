import type { LabelKey } from './types'

interface Sighting {
  readonly id: number
  readonly until: number
}

/** The `once` keys of the last while. Two generations take turns, so forgetting costs nothing. */
export class SeenKeys {
  readonly #window: number
  readonly #most: number
  #recent = new Map<LabelKey, Sighting>()
  #earlier = new Map<LabelKey, Sighting>()
  #turnAt = 0

  /** Remembers at least the last `most` keys, each for `window` µs. */
  constructor(window: number, most: number) {
    this.#window = window
    this.#most = most
  }

  /** The id of the label that was spawned with a key. */
  idOf(key: LabelKey, now: number): number | undefined {
    const seen = this.#recent.get(key) ?? this.#earlier.get(key)
    return seen && now <= seen.until ? seen.id : undefined
  }

  add(key: LabelKey, id: number, now: number): void {
    const until = now + this.#window
    if (now > this.#turnAt || this.#recent.size >= this.#most) {
      this.#earlier = this.#recent
      this.#recent = new Map()
      this.#turnAt = until
    }
    this.#recent.set(key, { id, until })
  }

  clear(): void {
    this.#recent.clear()
    this.#earlier.clear()
  }
}
