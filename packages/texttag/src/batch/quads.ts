import { DirtyRanges } from '../containers/dirty-ranges'
import { pairX, pairY } from '../containers/word-layout'
import {
  indicesPerQuad,
  vertexLayout,
  verticesPerQuad,
  wordsPerQuad,
  wordsPerVertex,
} from './vertex-layout'

const firstCapacity = 512
/** Places get their quads this many at a time, so that few frames need to upload indices. */
const placesAhead = 2048

function grown(list: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length)
  longer.set(list)
  return longer
}

/**
 * Which quads belong to which label, and the order in which they are drawn.
 *
 * A quad's vertices are written once and never move. The paint order is kept in a separate draw
 * list. Each place in that list names one quad, and the places from `head` to `tail` are drawn. A
 * label has a span of places, and a new label takes its span at the tail. The shader hides a label
 * that has expired, so its span becomes a hole with no work here. When there are many holes, the
 * list is repacked. That rewrites only the indices, and frees the quads of the holes.
 */
export class Quads {
  /** Both arrays are replaced when they grow. A renderer must then make new buffers. */
  vertices = new Int32Array(firstCapacity * wordsPerQuad)
  indices = new Uint32Array(firstCapacity * indicesPerQuad)
  /** What has changed since the last upload, counted in quads. */
  readonly dirtyVertices = new DirtyRanges(16)
  readonly dirtyIndices = new DirtyRanges(256)
  head = 0
  tail = 0
  /** The quad at each place. */
  quadAt = new Int32Array(firstCapacity)

  /** Repacking fills this array, and then swaps it with `quadAt`. */
  #spareQuadAt = new Int32Array(firstCapacity)
  /** The places below this have quads and indices. */
  #preparedEnd = 0
  /** For each quad, 1 if a place uses it. */
  #inUse = new Uint8Array(firstCapacity)
  /** Where the search for a free quad goes on. The quads of one frame then lie close together. */
  #cursor = 0
  /**
   * For each place, the slot whose span starts there, plus one. It is 0 if no span starts there.
   */
  #owners = new Int32Array(firstCapacity)
  /** For each slot, the first place and the length of its span. The length is 0 if it has none. */
  #starts = new Int32Array(0)
  #spans = new Int32Array(0)
  /** The total length of the spans. */
  #usedPlaces = 0
  /** Whether an edited label has grown and moved to the tail. Repacking puts it back in order. */
  #displaced = false

  holds(slot: number): boolean {
    return slot < this.#spans.length && (this.#spans[slot] as number) > 0
  }

  /** The largest distance from a label's position to a corner of its quads, in device pixels. */
  reachOf(slot: number): number {
    const start = this.#starts[slot] ?? 0
    let reach = 0
    for (const quad of this.quadAt.subarray(start, start + (this.#spans[slot] ?? 0))) {
      for (let at = 0; at < wordsPerQuad; at += wordsPerVertex) {
        const corner = this.vertices[
          quad * wordsPerQuad + at + vertexLayout.offsets.corner
        ] as number
        reach = Math.max(reach, Math.hypot(pairX(corner), pairY(corner)))
      }
    }
    return reach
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
    this.#usedPlaces += span
    if (count === 0) this.#clearQuad(start)
    return start
  }

  /**
   * Gives a label `count` quads, at its old place in the order. They are new quads, so that edits
   * all over the pool still make one small upload. Returns its first place.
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
      this.#writeIndices(start, start + span)
      this.#clearIndices(start + span, start + old)
      this.#clearIndices(fresh, fresh + span)
    }
    this.#spans[slot] = span
    this.#usedPlaces += span - old
    if (count === 0) this.#clearQuad(start)
    return start
  }

  /** Forgets a label that the shader already hides. */
  expire(slot: number): void {
    this.#owners[this.#starts[slot] as number] = 0
    this.#usedPlaces -= this.#spans[slot] as number
    this.#spans[slot] = 0
  }

  /** Stops drawing a label that the shader would still show. */
  erase(slot: number): void {
    const start = this.#starts[slot] as number
    this.#clearIndices(start, start + (this.#spans[slot] as number))
    this.expire(slot)
  }

  clear(): void {
    this.#spans.fill(0)
    this.#owners.fill(0)
    this.#inUse.fill(0)
    this.head = this.tail = this.#preparedEnd = this.#usedPlaces = this.#cursor = 0
  }

  /** Call it after a series of `append` and `replace` calls, before any other method. */
  finishChanges(): void {
    const owners = this.#owners
    while (this.head < this.tail && owners[this.head] === 0) this.head++
    const holes = this.tail - this.head - this.#usedPlaces
    if (this.#displaced || holes > 64 + (this.#usedPlaces >> 3)) this.#repack()
  }

  /** Takes `span` places at the tail, and returns the first. */
  #take(span: number): number {
    if (this.tail + span > this.#preparedEnd) this.#prepare(span)
    const start = this.tail
    this.tail += span
    return start
  }

  /** Gives quads to at least `span` more places. It repacks or grows the list if that is full. */
  #prepare(span: number): void {
    if (this.tail + span > this.quadAt.length) {
      const needed = this.#usedPlaces + span
      if (needed * 1.25 > this.quadAt.length) this.#grow(needed * 2)
      this.#repack()
    }
    const { quadAt } = this
    const inUse = this.#inUse
    const end = Math.min(quadAt.length, this.tail + span + placesAhead)
    let quad = this.#cursor
    // There are as many quads as places, so while a place is left a quad is free.
    for (let place = this.#preparedEnd; place < end; place++) {
      while (inUse[quad]) quad = quad + 1 === inUse.length ? 0 : quad + 1
      inUse[quad] = 1
      quadAt[place] = quad
    }
    this.#cursor = quad
    this.#writeIndices(this.#preparedEnd, end)
    this.#preparedEnd = end
  }

  #grow(capacity: number): void {
    this.vertices = grown(this.vertices, capacity * wordsPerQuad)
    this.indices = new Uint32Array(capacity * indicesPerQuad)
    this.quadAt = grown(this.quadAt, capacity)
    this.#spareQuadAt = new Int32Array(capacity)
    this.#inUse = new Uint8Array(capacity)
    this.#owners = grown(this.#owners, capacity)
  }

  /** Closes the holes, so that the spans lie in order from place 0. */
  #repack(): void {
    const { quadAt, tail } = this
    const owners = this.#owners
    const starts = this.#starts
    const spans = this.#spans
    const packed = this.#spareQuadAt
    const inUse = this.#inUse.fill(0)
    // First list the owners at the start of the array. Then place the spans from the last to the
    // first, so that no span overwrites an owner that has not been read yet.
    let labels = 0
    for (let place = this.head; place < tail; place++) {
      const owner = owners[place] as number
      owners[labels] = owner
      if (owner > 0) labels++
    }
    owners.fill(0, labels, tail)
    let end = this.#usedPlaces
    while (labels > 0) {
      const slot = (owners[--labels] as number) - 1
      const start = starts[slot] as number
      for (let place = start + (spans[slot] as number) - 1; place >= start; place--) {
        const quad = quadAt[place] as number
        packed[--end] = quad
        inUse[quad] = 1
      }
      owners[labels] = 0
      owners[end] = slot + 1
      starts[slot] = end
    }
    this.quadAt = packed
    this.#spareQuadAt = quadAt
    this.#displaced = false
    this.dirtyIndices.clear()
    this.head = 0
    this.tail = this.#preparedEnd = this.#usedPlaces
    this.#writeIndices(0, this.tail)
  }

  /** Writes the two triangles of each place. */
  #writeIndices(from: number, to: number): void {
    const { indices, quadAt } = this
    for (let place = from, at = from * indicesPerQuad; place < to; place++, at += indicesPerQuad) {
      const vertex = (quadAt[place] as number) * verticesPerQuad
      indices[at] = vertex
      indices[at + 1] = indices[at + 4] = vertex + 1
      indices[at + 2] = indices[at + 3] = vertex + 2
      indices[at + 5] = vertex + 3
    }
    if (to > from) this.dirtyIndices.add(from, to)
  }

  /** Makes places draw nothing, until they are repacked. */
  #clearIndices(from: number, to: number): void {
    this.indices.fill(0, from * indicesPerQuad, to * indicesPerQuad)
    if (to > from) this.dirtyIndices.add(from, to)
  }

  /** Makes a place's quad draw nothing, even after repacking. */
  #clearQuad(place: number): void {
    const quad = this.quadAt[place] as number
    this.vertices.fill(0, quad * wordsPerQuad, (quad + 1) * wordsPerQuad)
    this.dirtyVertices.add(quad, quad + 1)
  }
}
