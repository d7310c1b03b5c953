/** Remembers a function's latest results. Two generations take turns, so it stays bounded. */
export class Memo<Key, Value> {
  readonly #compute: (key: Key) => Value
  readonly #generation: number
  #recent = new Map<Key, Value>()
  #earlier = new Map<Key, Value>()

  constructor(generation: number, compute: (key: Key) => Value) {
    this.#generation = generation
    this.#compute = compute
  }

  get(key: Key): Value {
    let value = this.#recent.get(key)
    if (value !== undefined) return value
    value = this.#earlier.get(key) ?? this.#compute(key)
    if (this.#recent.size === this.#generation) {
      this.#earlier = this.#recent
      this.#recent = new Map()
    }
    this.#recent.set(key, value)
    return value
  }
}
