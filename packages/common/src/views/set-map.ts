/** A set of values for each key. A key with no values uses no memory. */
export class SetMap<Key, Value> {
  readonly #sets = new Map<Key, Set<Value>>()

  /** How many keys have values. */
  get size(): number {
    return this.#sets.size
  }

  /** The live set, or `undefined` if the key has no values. */
  get(key: Key): ReadonlySet<Value> | undefined {
    return this.#sets.get(key)
  }

  /** The keys that have values. */
  keys(): Iterable<Key> {
    return this.#sets.keys()
  }

  /** Adds the value if `included` is `true`, and otherwise deletes it. */
  toggle(key: Key, value: Value, included: boolean): void {
    const set = this.#sets.get(key)
    if (included) {
      if (set) set.add(value)
      else this.#sets.set(key, new Set<Value>().add(value))
    } else if (set?.delete(value) && set.size === 0) this.#sets.delete(key)
  }

  clear(): void {
    this.#sets.clear()
  }
}
