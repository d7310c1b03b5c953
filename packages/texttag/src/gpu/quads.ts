import { DirtyRanges } from './dirty-ranges'

/** 32-bit words a vertex. */
export const vertexSize = 16
/** 32-bit words a quad. */
export const quadSize = vertexSize * 4
/** Indices a quad. */
export const quadIndices = 6

const firstCapacity = 512
/** How many places are given quads at once, so that few frames upload indices. */
const placesAhead = 2048

function grown(list: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length)
  longer.set(list)
  return longer
}

/**
 * Which quads belong to which label, and the order in which they are drawn.
 *
 * A quad's vertices are written once and never move. The paint order is a list of places, each
 * with a quad, of which those from `head` to `tail` are drawn. A new label takes the places at the
 * tail. One that expires is hidden by the shader, and leaves a hole at no cost. When holes add up
 * the places are repacked, which rewrites only the indices and frees the holes' quads.
 */
export class Quads {
  /** New arrays mean a new size, and new buffers. */
  vertices = new Int32Array(firstCapacity * quadSize)
  indices = new Uint32Array(firstCapacity * quadIndices)
  /** Both count in quads. */
  readonly dirtyVertices = new DirtyRanges(16)
  readonly dirtyIndices = new DirtyRanges(256)
  head = 0
  tail = 0
  /** By place: its quad. */
  quadAt = new Int32Array(firstCapacity)

  #spareQuadAt = new Int32Array(firstCapacity)
  /** The places below this have quads and indices. */
  #ready = 0
  /** By quad: 1 if a place has it. */
  #taken = new Uint8Array(firstCapacity)
  /** Quads are handed out in a circle, so that those of one frame lie together. */
  #cursor = 0
  /** By place: the slot whose span starts there, plus one; otherwise 0. */
  #owners = new Int32Array(firstCapacity)
  /** By slot: its span of places. A slot that is not held has a span of 0. */
  #starts = new Int32Array(0)
  #spans = new Int32Array(0)
  /** The sum of the spans. */
  #live = 0
  /** Whether a label's span is away from its place in the order, until the next repacking. */
  #displaced = false

  holds(slot: number): boolean {
    return slot < this.#spans.length && (this.#spans[slot] as number) > 0
  }

  /** Gives a label `count` quads, in front of all others. Returns its first place. */
  append(slot: number, count: number): number {
    // A label with nothing to draw keeps a place, in case it is edited.
    const span = Math.max(count, 1)
    const start = this.#take(span)
    if (slot >= this.#spans.length) {
      this.#starts = grown(this.#starts, slot * 2 + 64)
      this.#spans = grown(this.#spans, slot * 2 + 64)
    }
    this.#starts[slot] = start
    this.#spans[slot] = span
    this.#owners[start] = slot + 1
    this.#live += span
    if (count === 0) this.#collapse(start)
    return start
  }

  /**
   * Gives a label `count` quads, at its old place in the order. They are fresh ones, so that edits
   * all over the pool are still one small upload. Returns its first place.
   */
  replace(slot: number, count: number): number {
    const old = this.#spans[slot] as number
    const span = Math.max(count, 1)
    const fresh = this.#take(span)
    let start = this.#starts[slot] as number
    if (span > old) {
      start = this.#starts[slot] = fresh
      this.#displaced = true
    } else {
      this.quadAt.copyWithin(start, fresh, fresh + span)
      this.#index(start, start + span)
      this.#skip(start + span, start + old)
      this.#skip(fresh, fresh + span)
    }
    this.#spans[slot] = span
    this.#live += span - old
    if (count === 0) this.#collapse(start)
    return start
  }

  /** Forgets a label that the shader already hides. */
  expire(slot: number): void {
    this.#owners[this.#starts[slot] as number] = 0
    this.#live -= this.#spans[slot] as number
    this.#spans[slot] = 0
  }

  /** Stops drawing a label. */
  erase(slot: number): void {
    const start = this.#starts[slot] as number
    this.#skip(start, start + (this.#spans[slot] as number))
    this.expire(slot)
  }

  clear(): void {
    this.#spans.fill(0)
    this.#owners.fill(0)
    this.#taken.fill(0)
    this.head = this.tail = this.#ready = this.#live = this.#cursor = 0
  }

  /** Call it after `append` and `replace`, before anything else. */
  settle(): void {
    const owners = this.#owners
    while (this.head < this.tail && owners[this.head] === 0) this.head++
    const holes = this.tail - this.head - this.#live
    if (this.#displaced || holes > 64 + (this.#live >> 3)) this.#repack()
  }

  /** Moves the tail on, and gives where it was. */
  #take(span: number): number {
    if (this.tail + span > this.#ready) this.#prepare(span)
    const start = this.tail
    this.tail += span
    return start
  }

  #prepare(span: number): void {
    if (this.tail + span > this.quadAt.length) {
      const needed = this.#live + span
      if (needed * 1.25 > this.quadAt.length) this.#grow(needed * 2)
      this.#repack()
    }
    const { quadAt } = this
    const taken = this.#taken
    const end = Math.min(quadAt.length, this.tail + span + placesAhead)
    let quad = this.#cursor
    // There are as many quads as places, so while a place is left a quad is free.
    for (let place = this.#ready; place < end; place++) {
      while (taken[quad]) quad = quad + 1 === taken.length ? 0 : quad + 1
      taken[quad] = 1
      quadAt[place] = quad
    }
    this.#cursor = quad
    this.#index(this.#ready, end)
    this.#ready = end
  }

  #grow(capacity: number): void {
    this.vertices = grown(this.vertices, capacity * quadSize)
    this.indices = new Uint32Array(capacity * quadIndices)
    this.quadAt = grown(this.quadAt, capacity)
    this.#spareQuadAt = new Int32Array(capacity)
    this.#taken = new Uint8Array(capacity)
    this.#owners = grown(this.#owners, capacity)
  }

  #repack(): void {
    const { quadAt, tail } = this
    const owners = this.#owners
    const starts = this.#starts
    const spans = this.#spans
    const packed = this.#spareQuadAt
    const taken = this.#taken.fill(0)
    // Spans that have grown may run ahead of the places still to be read, so owners go in last.
    let labels = 0
    for (let place = this.head; place < tail; place++) {
      const owner = owners[place] as number
      owners[labels] = owner
      if (owner > 0) labels++
    }
    owners.fill(0, labels, tail)
    let end = this.#live
    while (labels > 0) {
      const slot = (owners[--labels] as number) - 1
      const start = starts[slot] as number
      for (let place = start + (spans[slot] as number) - 1; place >= start; place--) {
        const quad = quadAt[place] as number
        packed[--end] = quad
        taken[quad] = 1
      }
      owners[labels] = 0
      owners[end] = slot + 1
      starts[slot] = end
    }
    this.quadAt = packed
    this.#spareQuadAt = quadAt
    this.#displaced = false
    this.head = this.dirtyIndices.count = 0
    this.tail = this.#ready = this.#live
    this.#index(0, this.tail)
  }

  #index(from: number, to: number): void {
    const { indices, quadAt } = this
    for (let place = from, at = from * quadIndices; place < to; place++, at += quadIndices) {
      const vertex = (quadAt[place] as number) * 4
      indices[at] = vertex
      indices[at + 1] = indices[at + 4] = vertex + 1
      indices[at + 2] = indices[at + 3] = vertex + 2
      indices[at + 5] = vertex + 3
    }
    if (to > from) this.dirtyIndices.add(from, to)
  }

  /** Makes places draw nothing, until they are repacked. */
  #skip(from: number, to: number): void {
    this.indices.fill(0, from * quadIndices, to * quadIndices)
    if (to > from) this.dirtyIndices.add(from, to)
  }

  /** Makes a place's quad draw nothing, for good. */
  #collapse(place: number): void {
    const quad = this.quadAt[place] as number
    this.vertices.fill(0, quad * quadSize, (quad + 1) * quadSize)
    this.dirtyVertices.add(quad, quad + 1)
  }
}
