import { RunningTotals } from './running-totals'

/** A stretch of a {@link ChunkedList}. */
export interface Chunk<Item> {
  readonly items: Item[]
  /** Its place among the chunks. */
  place: number
}

/** Something that can be in one {@link ChunkedList}. */
export interface Listed<Item> {
  /** Only the list writes it. */
  chunk: Chunk<Item> | undefined
}

/** A chunk splits at twice this, and joins a neighbour if both then fit in it. */
const chunkSize = 64

/** The first index below `length` at which `test` holds, for a test that is false and then true. */
function bisect(length: number, test: (index: number) => boolean): number {
  let low = 0
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1
    if (test(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/**
 * A list in short arrays, so that moving an item shifts a few dozen others and not thousands.
 * Indexes are counted only when asked for, and only as far as needed.
 */
export class ChunkedList<Item extends Listed<Item>> {
  length = 0
  /** None is empty. */
  #chunks: Chunk<Item>[] = []
  /** The sizes of the leading chunks. */
  readonly #sizes = new RunningTotals()
  #array: readonly Item[] | undefined

  /** Every item, frozen; the same array until the list changes. */
  toArray(): readonly Item[] {
    this.#array ??= Object.freeze(this.head(this.length))
    return this.#array
  }

  /** The first `count` items, in a new array. */
  head(count: number): Item[] {
    const head = new Array<Item>(Math.min(count, this.length))
    for (let filled = 0, place = 0; filled < head.length; place++) {
      const { items } = this.#chunks[place] as Chunk<Item>
      for (let i = 0; i < items.length && filled < head.length; i++)
        head[filled++] = items[i] as Item
    }
    return head
  }

  /** Replaces the contents. */
  reset(items: readonly Item[]): void {
    this.#chunks = []
    for (let start = 0; start < items.length; start += chunkSize) {
      this.#chunks.push(this.#chunk(items.slice(start, start + chunkSize), start / chunkSize))
    }
    this.#sizes.truncate(0)
    this.#changed(0, items.length - this.length)
  }

  /** `index` must be in range. */
  at(index: number): Item {
    const after = bisect(this.#chunks.length, (place) => this.#start(place) > index)
    const { items } = this.#chunks[after - 1] as Chunk<Item>
    return items[index - this.#start(after - 1)] as Item
  }

  indexOf(item: Item): number {
    const { place, items } = item.chunk as Chunk<Item>
    return this.#start(place) + items.indexOf(item)
  }

  /** Whichever of `members` comes first; `isMember` tells them from the rest. */
  firstOf(members: ReadonlySet<Item>, isMember: (item: Item) => boolean): Item | undefined {
    // Among many members one is likely near the front, so look there for as long as they would take.
    let budget = members.size
    for (const { items } of this.#chunks) {
      budget -= items.length
      if (budget < 0) break
      const found = items.find(isMember)
      if (found) return found
    }
    let first: Chunk<Item> | undefined
    for (const { chunk } of members)
      if (chunk && (!first || chunk.place < first.place)) first = chunk
    return first?.items.find(isMember)
  }

  /** The index of the first item that passes a test which is false and then true along the list. */
  search(test: (item: Item) => boolean): number {
    const { place, items } = this.#chunkFor(test)
    return this.#start(place) + bisect(items.length, (i) => test(items[i] as Item))
  }

  /** The index that begins the unbroken run of items, ending at this one, that pass a test. */
  runStart(item: Item, test: (item: Item) => boolean): number {
    const chunk = item.chunk as Chunk<Item>
    let index = this.indexOf(item)
    for (let place = chunk.place; place >= 0; place--) {
      const { items } = this.#chunks[place] as Chunk<Item>
      const start = this.#start(place)
      for (; index > start; index--) if (!test(items[index - start - 1] as Item)) return index
    }
    return 0
  }

  /** Inserts before the first item that passes such a test as `search` takes, or at the end. */
  insert(item: Item, test?: (item: Item) => boolean): void {
    const chunks = this.#chunks
    if (this.length === 0) chunks.push(this.#chunk([], 0))
    const chunk = test ? this.#chunkFor(test) : (chunks.at(-1) as Chunk<Item>)
    const { items, place } = chunk
    const index = test ? bisect(items.length, (i) => test(items[i] as Item)) : items.length
    for (let i = items.length; i > index; i--) items[i] = items[i - 1] as Item
    items[index] = item
    item.chunk = chunk
    if (items.length === 2 * chunkSize) {
      chunks.splice(place + 1, 0, this.#chunk(items.splice(chunkSize), place + 1))
      this.#renumber(place)
    }
    this.#changed(place, 1)
  }

  remove(item: Item): void {
    const { items, place } = item.chunk as Chunk<Item>
    for (let i = items.indexOf(item) + 1; i < items.length; i++) items[i - 1] = items[i] as Item
    items.pop()
    item.chunk = undefined
    const before = this.#chunks[place - 1]
    if (items.length === 0 || (before && before.items.length + items.length <= chunkSize)) {
      for (const moved of items) {
        moved.chunk = before
        before?.items.push(moved)
      }
      this.#chunks.splice(place, 1)
      this.#renumber(Math.max(0, place - 1))
    }
    this.#changed(place, -1)
  }

  /** The first chunk whose last item passes, or else the last chunk. */
  #chunkFor(test: (item: Item) => boolean): Chunk<Item> {
    const chunks = this.#chunks
    const place = bisect(chunks.length - 1, (i) => {
      const { items } = chunks[i] as Chunk<Item>
      return test(items[items.length - 1] as Item)
    })
    return chunks[place] as Chunk<Item>
  }

  #chunk(items: Item[], place: number): Chunk<Item> {
    const chunk = { items, place }
    for (const item of items) item.chunk = chunk
    return chunk
  }

  /** The index of a chunk's first item. */
  #start(place: number): number {
    const sizes = this.#sizes
    while (sizes.length < place)
      sizes.push((this.#chunks[sizes.length] as Chunk<Item>).items.length)
    return sizes.before(place)
  }

  /** Chunks have split or joined, from this one on. */
  #renumber(from: number): void {
    const chunks = this.#chunks
    for (let place = from; place < chunks.length; place++) {
      const chunk = chunks[place] as Chunk<Item>
      chunk.place = place
    }
    this.#sizes.truncate(from)
  }

  #changed(place: number, growth: number): void {
    this.length += growth
    this.#sizes.add(place, growth)
    this.#array = undefined
  }
}
