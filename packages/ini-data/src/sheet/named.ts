/** Things by id. An id in another letter case finds one too, unless it could mean several. */
export class Named<Item> {
  readonly items = new Map<string, Item>()
  /** Made on the first miss, because most sheets spell each id one way. */
  #byLowerCase: Map<string, string | undefined> | undefined

  add(id: string, item: Item): void {
    this.items.set(id, item)
    this.#index(id)
  }

  /** The id as it was added, or `undefined`. */
  spelling(id: string): string | undefined {
    if (this.items.has(id)) return id
    if (!this.#byLowerCase) {
      this.#byLowerCase = new Map()
      for (const known of this.items.keys()) this.#index(known)
    }
    return this.#byLowerCase.get(id.toLowerCase())
  }

  /** A plain object with a value for each id. */
  toRecord<Value>(valueOfItem: (item: Item, id: string) => Value): Record<string, Value> {
    // With no prototype, the id `__proto__` is an ordinary key. This is faster than `fromEntries`.
    const record: Record<string, Value> = Object.create(null)
    this.items.forEach((item, id) => {
      record[id] = valueOfItem(item, id)
    })
    return Object.setPrototypeOf(record, Object.prototype)
  }

  #index(id: string): void {
    const index = this.#byLowerCase
    index?.set(id.toLowerCase(), index.has(id.toLowerCase()) ? undefined : id)
  }
}
