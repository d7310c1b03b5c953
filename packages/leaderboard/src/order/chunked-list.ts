import { ChunkOffsets } from './chunk-offsets'

/** One part of a {@link ChunkedList}. */
export interface Chunk<Item> {
  readonly items: Item[]
  /** Its index among the chunks. */
  index: number
}

/** Something that can be in one {@link ChunkedList} at a time. */
export interface ListItem<Item> {
  /** Only the list writes it. */
  chunk: Chunk<Item> | undefined
}

/** A test that is false for the first items, if any, and true for all the others. */
type Boundary<Item> = (item: Item) => boolean

/** A chunk splits at twice this size, and joins the one before it if both fit in this size. */
const chunkSize = 64

/** Returns the first index that is past the boundary, or `length` if there is none. */
function binarySearch(length: number, isPast: Boundary<number>): number {
  let low = 0
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1
    if (isPast(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/**
 * A list that is stored as short arrays, so moving an item shifts only a few dozen others. In one
 * long array, that shift would be most of the cost of a score on a large board.
 */
export class ChunkedList<Item extends ListItem<Item>> {
  length = 0
  /** No chunk is empty. */
  #chunks: Chunk<Item>[] = []
  /** The sizes of the first chunks. More are added when an index needs them. */
  readonly #sizes = new ChunkOffsets()
  #array: readonly Item[] | undefined

  /** Returns every item, in a frozen array that stays the same until the list changes. */
  toArray(): readonly Item[] {
    this.#array ??= Object.freeze(this.first(this.length))
    return this.#array
  }

  /** Returns the first `count` items, in a new array. */
  first(count: number): Item[] {
    const result = new Array<Item>(Math.min(count, this.length))
    for (let filled = 0, next = 0; filled < result.length; next++) {
      const { items } = this.#chunkAt(next)
      for (let i = 0; i < items.length && filled < result.length; i++) {
        result[filled++] = items[i] as Item
      }
    }
    return result
  }

  /** Replaces all the items. */
  reset(items: readonly Item[]): void {
    this.#chunks = []
    for (let start = 0; start < items.length; start += chunkSize) {
      this.#chunks.push(this.#createChunk(items.slice(start, start + chunkSize), start / chunkSize))
    }
    this.#sizes.truncate(0)
    this.#resized(0, items.length - this.length)
  }

  /** `index` must be below `length`. */
  at(index: number): Item {
    const found = this.#chunkIndexOf(index)
    return this.#chunkAt(found).items[index - this.#startOf(found)] as Item
  }

  indexOf(item: Item): number {
    const { index, items } = item.chunk as Chunk<Item>
    return this.#startOf(index) + items.indexOf(item)
  }

  /** Returns the item before this one, if there is any. */
  before(item: Item): Item | undefined {
    const { index, items } = item.chunk as Chunk<Item>
    const at = items.indexOf(item)
    if (at > 0) return items[at - 1]
    return index > 0 ? this.#chunkAt(index - 1).items.at(-1) : undefined
  }

  /** Returns the member that comes first. `isMember` is a faster test than `members.has`. */
  firstOf(members: ReadonlySet<Item>, isMember: (item: Item) => boolean): Item | undefined {
    // With many members, one is probably near the front. Search there first, but look at no more
    // items than there are members.
    let itemsLeft = members.size
    for (const { items } of this.#chunks) {
      itemsLeft -= items.length
      if (itemsLeft < 0) break
      const found = items.find(isMember)
      if (found) return found
    }
    let first: Chunk<Item> | undefined
    for (const { chunk } of members) {
      if (chunk && (!first || chunk.index < first.index)) first = chunk
    }
    return first?.items.find(isMember)
  }

  /** Returns the index of the first item that is past the boundary. The list must not be empty. */
  search(isPast: Boundary<Item>): number {
    const { index, items } = this.#chunkAtBoundary(isPast)
    return this.#startOf(index) + binarySearch(items.length, (i) => isPast(items[i] as Item))
  }

  /** Visits the item at `start` and then each one after it, until `visit` returns `false`. */
  walkFrom(start: number, visit: (item: Item, index: number) => boolean): void {
    let next = start === 0 ? 0 : this.#chunkIndexOf(start)
    for (let index = start, i = start - this.#startOf(next); index < this.length; next++, i = 0) {
      const { items } = this.#chunkAt(next)
      for (; i < items.length; i++) if (!visit(items[i] as Item, index++)) return
    }
  }

  /** Visits an item and then each one before it, until `visit` returns `false`. */
  walkBack(item: Item, visit: (item: Item, index: number) => boolean): void {
    let index = this.indexOf(item)
    for (let next = (item.chunk as Chunk<Item>).index; next >= 0; next--) {
      const { items } = this.#chunkAt(next)
      const start = this.#startOf(next)
      for (; index >= start; index--) if (!visit(items[index - start] as Item, index)) return
    }
  }

  /**
   * Inserts an item before the first one that is past the boundary, or else at the end.
   * Returns its index.
   */
  insert(item: Item, isPast?: Boundary<Item>): number {
    const chunks = this.#chunks
    if (this.length === 0) chunks.push(this.#createChunk([], 0))
    const chunk = isPast ? this.#chunkAtBoundary(isPast) : this.#chunkAt(chunks.length - 1)
    const { items, index } = chunk
    const at = isPast ? binarySearch(items.length, (i) => isPast(items[i] as Item)) : items.length
    for (let i = items.length; i > at; i--) items[i] = items[i - 1] as Item
    items[at] = item
    item.chunk = chunk
    if (items.length === 2 * chunkSize) {
      chunks.splice(index + 1, 0, this.#createChunk(items.splice(chunkSize), index + 1))
      this.#renumberFrom(index)
    }
    this.#resized(index, 1)
    return this.#startOf(index) + at
  }

  /** Returns the index that it had. */
  remove(item: Item): number {
    const { items, index } = item.chunk as Chunk<Item>
    const at = items.indexOf(item)
    const indexInList = this.#startOf(index) + at
    for (let i = at + 1; i < items.length; i++) items[i - 1] = items[i] as Item
    items.pop()
    item.chunk = undefined
    const before = index > 0 ? this.#chunkAt(index - 1) : undefined
    if (items.length === 0 || (before && before.items.length + items.length <= chunkSize)) {
      for (const moved of items) {
        moved.chunk = before
        before?.items.push(moved)
      }
      this.#chunks.splice(index, 1)
      this.#renumberFrom(Math.max(0, index - 1))
    }
    this.#resized(index, -1)
    return indexInList
  }

  #chunkAt(index: number): Chunk<Item> {
    return this.#chunks[index] as Chunk<Item>
  }

  /** Returns the index of the chunk that holds the item at an index. */
  #chunkIndexOf(index: number): number {
    return binarySearch(this.#chunks.length, (i) => this.#startOf(i) > index) - 1
  }

  /** Returns the first chunk whose last item is past the boundary, or else the last chunk. */
  #chunkAtBoundary(isPast: Boundary<Item>): Chunk<Item> {
    const found = binarySearch(this.#chunks.length - 1, (i) => {
      const { items } = this.#chunkAt(i)
      return isPast(items[items.length - 1] as Item)
    })
    return this.#chunkAt(found)
  }

  #createChunk(items: Item[], index: number): Chunk<Item> {
    const chunk = { items, index }
    for (const item of items) item.chunk = chunk
    return chunk
  }

  /** Returns the index in the list of a chunk's first item. */
  #startOf(chunkIndex: number): number {
    const sizes = this.#sizes
    while (sizes.length < chunkIndex) sizes.push(this.#chunkAt(sizes.length).items.length)
    return sizes.sumBefore(chunkIndex)
  }

  /** Call it after chunks have split or joined. */
  #renumberFrom(chunkIndex: number): void {
    for (let i = chunkIndex; i < this.#chunks.length; i++) this.#chunkAt(i).index = i
    this.#sizes.truncate(chunkIndex)
  }

  #resized(chunkIndex: number, growth: number): void {
    this.length += growth
    this.#sizes.add(chunkIndex, growth)
    this.#array = undefined
  }
}
