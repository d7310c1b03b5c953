import { checkWhole } from '../checks'

/** An object that a host holds, and finds again by id after a restore. */
export interface Handle {
  readonly id: number
  /** Only the registry writes it. */
  destroyed: boolean
}

/** How many destroyed objects a registry keeps, for a restore to bring back. */
const maxDestroyed = 4096

/** Live objects by id. Ids count up from 1, so a stale one never finds a newer object. */
export class Registry<Item extends Handle> {
  /** In the order of their creation, or of the latest restore's ids. */
  items = new Map<number, Item>()
  #nextId = 1
  /** Ids below this may be in a snapshot. */
  #savedBelow = 1
  /** A ring of the latest destroyed objects that may be in a snapshot. */
  readonly #destroyed: Item[] = []
  #destroyedCount = 0
  /** All that the latest `load` destroyed, since a failed restore of a whole game undoes it. */
  #droppedByLoad: Item[] = []
  readonly #noun: string
  readonly #limit: number

  /** `noun` names an item in errors. */
  constructor(noun: string, limit: number) {
    this.#noun = noun
    this.#limit = limit
  }

  get(id: number): Item | undefined {
    checkWhole(id, 'id')
    return this.items.get(id)
  }

  /** The id for an item that is about to be added. Throws if there is no room. */
  newId(): number {
    if (this.items.size >= this.#limit) {
      throw new RangeError(`there can be at most ${this.#limit} ${this.#noun}s`)
    }
    return this.#nextId++
  }

  add(item: Item): Item {
    this.items.set(item.id, item)
    return item
  }

  checkAlive(item: Item): void {
    if (item.destroyed) throw new Error(`${this.#noun} ${item.id} has been destroyed`)
  }

  destroy(item: Item): void {
    this.items.delete(item.id)
    this.#markDestroyed(item)
  }

  /** Returns the id counter, for a snapshot. */
  save(): number {
    this.#savedBelow = this.#nextId
    if (this.#droppedByLoad.length > 0) this.#droppedByLoad = []
    return this.#nextId
  }

  /**
   * Makes `ids` the live items and returns them in that order. An item that is alive, or was
   * destroyed recently, stays the same object. Every other item is destroyed and passed to `drop`.
   */
  load(
    ids: readonly number[],
    nextId: number,
    make: (id: number) => Item,
    drop: (item: Item) => void,
  ): Item[] {
    const before = this.items
    let destroyed: Map<number, Item> | undefined
    const items = ids.map((id) => {
      const live = before.get(id)
      if (live) return live
      destroyed ??= this.#destroyedById()
      return destroyed.get(id) ?? make(id)
    })
    this.#droppedByLoad = []
    if (destroyed || items.length < before.size) {
      this.items = new Map()
      for (const item of items) this.add(item).destroyed = false
      for (const item of before.values()) {
        if (this.items.has(item.id)) continue
        this.#markDestroyed(item)
        this.#droppedByLoad.push(item)
        drop(item)
      }
    }
    this.#nextId = this.#savedBelow = nextId
    return items
  }

  #markDestroyed(item: Item): void {
    item.destroyed = true
    if (item.id < this.#savedBelow) this.#destroyed[this.#destroyedCount++ % maxDestroyed] = item
  }

  /** A restore sets the counter back, so two objects may have had one id. The later one wins. */
  #destroyedById(): Map<number, Item> {
    const byId = new Map(this.#droppedByLoad.map((item) => [item.id, item]))
    for (let i = this.#destroyedCount - this.#destroyed.length; i < this.#destroyedCount; i++) {
      const item = this.#destroyed[i % maxDestroyed] as Item
      byId.set(item.id, item)
    }
    return byId
  }
}
