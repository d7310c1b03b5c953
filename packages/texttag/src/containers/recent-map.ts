/**
 * A map that forgets its oldest keys. It keeps two generations of keys. When the newer one is full,
 * the older one is dropped whole, so forgetting takes no time.
 */
export class RecentMap<Key, Value> {
  readonly #generationSize: number
  #newer = new Map<Key, Value>()
  #older: Map<Key, Value> | undefined

  /** It holds at least the latest `generationSize` keys, and at most twice as many. */
  constructor(generationSize: number) {
    this.#generationSize = generationSize
  }

  /** Whether the next `set` will start a new generation. */
  get isFull(): boolean {
    return this.#newer.size >= this.#generationSize
  }

  get(key: Key): Value | undefined {
    return this.#newer.get(key) ?? this.#older?.get(key)
  }

  set(key: Key, value: Value): void {
    if (this.isFull) this.startGeneration()
    this.#newer.set(key, value)
  }

  /** Returns the key's value, and computes it if there is none. The key counts as new again. */
  getOrCompute(key: Key, compute: (key: Key) => Value): Value {
    let value = this.#newer.get(key)
    if (value === undefined) {
      value = this.#older?.get(key) ?? compute(key)
      this.set(key, value)
    }
    return value
  }

  /** Drops the older generation. */
  startGeneration(): void {
    this.#older = this.#newer
    this.#newer = new Map()
  }

  clear(): void {
    this.#newer.clear()
    this.#older = undefined
  }
}
