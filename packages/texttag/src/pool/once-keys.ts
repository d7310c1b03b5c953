import { RecentMap } from '../containers/recent-map'
import type { LabelKey } from './types'

/** The `once` keys that were used recently, each with the id of its label. Times are in µs. */
export class OnceKeys {
  readonly #window: number
  readonly #keys: RecentMap<LabelKey, { readonly id: number; readonly until: number }>
  /** After this time, every key in the older generation has expired. */
  #generationEnd = 0

  /** Remembers at least the latest `minKeys` keys, each for the length of `window`. */
  constructor(window: number, minKeys: number) {
    this.#window = window
    this.#keys = new RecentMap(minKeys)
  }

  /** The id of the label that was spawned with a key, unless the key is forgotten. */
  idOf(key: LabelKey, now: number): number | undefined {
    const seen = this.#keys.get(key)
    return seen && now <= seen.until ? seen.id : undefined
  }

  add(key: LabelKey, id: number, now: number): void {
    const until = now + this.#window
    if (now > this.#generationEnd || this.#keys.isFull) {
      this.#keys.startGeneration()
      this.#generationEnd = until
    }
    this.#keys.set(key, { id, until })
  }

  clear(): void {
    this.#keys.clear()
  }
}
