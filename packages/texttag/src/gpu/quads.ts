import { DirtyRanges } from './dirty-ranges'

/** 32-bit words a vertex. */
export const vertexSize = 16
/** 32-bit words a quad. */
export const quadSize = vertexSize * 4
/** Indices a quad. */
export const quadIndices = 6

const firstCapacity = 256
const inUse = Number.POSITIVE_INFINITY

function grown<List extends Int32Array | Float64Array>(list: List, length: number): List {
  const longer = new (list.constructor as new (length: number) => List)(length)
  longer.set(list)
  return longer
}

/**
 * Which quads belong to which label, and the order in which they are drawn.
 *
 * A quad's vertices are written once and never move. The paint order is the index list alone, in
 * which each label has a span of places between `head` and `tail`. A label that expires is hidden
 * by the shader, and leaves a hole at no cost; when holes add up, only the indices are rewritten.
 */
export class Quads {
  /** New arrays mean a new size, and new buffers. */
  vertices = new Int32Array(firstCapacity * quadSize)
  indices = new Uint32Array(firstCapacity * quadIndices)
  /** Both count in quads. */
  readonly dirtyVertices = new DirtyRanges(16)
  readonly dirtyIndices = new DirtyRanges(256)
  /** The places to draw. */
  head = 0
  tail = 0
  /** By quad: the next quad of the same label, or -1. */
  next = new Int32Array(firstCapacity)

  #capacity = firstCapacity
  /** By quad: it is free once `head` has come this far, counting from before every repacking. */
  #freeAt = new Float64Array(firstCapacity)
  #passed = 0
  /** Quads are handed out in a circle, so that those of one frame lie together. */
  #cursor = 0
  /** By place: the slot whose span starts there, plus one; otherwise 0. */
  #owners = new Int32Array(firstCapacity)
  #spareOwners = new Int32Array(firstCapacity)
  /** By slot: its first quad, and its span. A slot that is not held has a span of 0. */
  #firsts = new Int32Array(0)
  #starts = new Int32Array(0)
  #spans = new Int32Array(0)
  /** The sum of the spans. */
  #live = 0
  /** Places owed to labels that have outgrown their spans, until the next repacking. */
  #owed = 0

  holds(slot: number): boolean {
    return slot < this.#spans.length && (this.#spans[slot] as number) > 0
  }

  /** Gives a label quads, in front of all others. Returns the first, or -1 for none. */
  append(slot: number, count: number): number {
    // A label with nothing to draw keeps a place, in case it is edited.
    const span = Math.max(count, 1)
    this.#makeRoom(span)
    if (slot >= this.#spans.length) {
      this.#firsts = grown(this.#firsts, slot * 2 + 64)
      this.#starts = grown(this.#starts, slot * 2 + 64)
      this.#spans = grown(this.#spans, slot * 2 + 64)
    }
    this.#starts[slot] = this.tail
    this.#spans[slot] = span
    this.#owners[this.tail] = slot + 1
    this.tail += span
    this.#live += span
    return this.#fill(slot, count)
  }

  /** Gives a label new quads, at its old place in the order. */
  replace(slot: number, count: number): number {
    const more = count - (this.#spans[slot] as number)
    if (more > 0) {
      this.#makeRoom(more)
      this.#spans[slot] = count
      this.#live += more
      this.#owed += more
    }
    this.#free(slot, 0)
    return this.#fill(slot, count)
  }

  /** Forgets a label that the shader already hides. Its quads wait until nothing draws them. */
  expire(slot: number): void {
    const start = this.#starts[slot] as number
    this.#free(slot, this.#passed + start + 1)
    this.#release(slot)
  }

  /** Stops drawing a label. */
  erase(slot: number): void {
    this.#free(slot, 0)
    this.#fill(slot, 0)
    this.#release(slot)
  }

  clear(): void {
    this.#spans.fill(0)
    this.#owners.fill(0)
    this.#freeAt.fill(0)
    this.head = this.tail = this.#live = this.#owed = this.#cursor = 0
  }

  /** Call it before drawing. */
  settle(): void {
    const owners = this.#owners
    while (this.head < this.tail && owners[this.head] === 0) this.head++
    const holes = this.tail - this.head - this.#live
    if (this.#owed > 0 || holes > 16 + (this.#live >> 3)) this.#repack()
  }

  #release(slot: number): void {
    this.#owners[this.#starts[slot] as number] = 0
    this.#live -= this.#spans[slot] as number
    this.#spans[slot] = 0
  }

  #free(slot: number, at: number): void {
    const { next } = this
    for (let quad = this.#firsts[slot] as number; quad >= 0; quad = next[quad] as number) {
      this.#freeAt[quad] = at
    }
  }

  /** Every quad in use has a place, so while a place is left a quad is free. */
  #fill(slot: number, count: number): number {
    const { next } = this
    const freeAt = this.#freeAt
    const head = this.#passed + this.head
    let quad = this.#cursor
    let first = -1
    for (let i = 0, last = -1; i < count; i++) {
      while ((freeAt[quad] as number) > head) quad = quad + 1 === this.#capacity ? 0 : quad + 1
      freeAt[quad] = inUse
      next[quad] = -1
      if (last < 0) first = quad
      else next[last] = quad
      last = quad
      this.dirtyVertices.add(quad, quad + 1)
    }
    this.#cursor = quad
    this.#firsts[slot] = first
    // While places are owed, spans overlap, and the repacking that must follow writes them all.
    if (this.#owed === 0) {
      const start = this.#starts[slot] as number
      this.dirtyIndices.add(start, this.#index(slot, start))
    }
    return first
  }

  /** Writes a label's indices from a place, and gives the place after its span. */
  #index(slot: number, start: number): number {
    const { indices, next } = this
    const end = start + (this.#spans[slot] as number)
    let at = start * quadIndices
    for (let quad = this.#firsts[slot] as number; quad >= 0; quad = next[quad] as number) {
      const vertex = quad * 4
      indices[at++] = vertex
      indices[at++] = vertex + 1
      indices[at++] = vertex + 2
      indices[at++] = vertex + 2
      indices[at++] = vertex + 1
      indices[at++] = vertex + 3
    }
    while (at < end * quadIndices) indices[at++] = 0
    return end
  }

  #makeRoom(places: number): void {
    if (this.tail + this.#owed + places <= this.#capacity) return
    const needed = this.#live + places
    if (needed * 1.4 > this.#capacity) {
      const capacity = Math.ceil(needed * 2)
      this.#capacity = capacity
      this.vertices = grown(this.vertices, capacity * quadSize)
      this.indices = new Uint32Array(capacity * quadIndices)
      this.next = grown(this.next, capacity)
      this.#freeAt = grown(this.#freeAt, capacity)
      this.#owners = grown(this.#owners, capacity)
      this.#spareOwners = new Int32Array(capacity)
    }
    this.#repack()
  }

  /** Closes the holes, and frees every quad that was waiting. */
  #repack(): void {
    const owners = this.#owners
    const packed = this.#spareOwners.fill(0)
    let end = 0
    for (let place = this.head; place < this.tail; place++) {
      const slot = (owners[place] as number) - 1
      if (slot < 0) continue
      packed[end] = slot + 1
      this.#starts[slot] = end
      end = this.#index(slot, end)
    }
    this.#owners = packed
    this.#spareOwners = owners
    this.#passed += this.tail
    this.head = this.#owed = this.dirtyIndices.count = 0
    this.tail = end
    if (end > 0) this.dirtyIndices.add(0, end)
  }
}
