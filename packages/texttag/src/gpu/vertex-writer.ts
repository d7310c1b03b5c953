import type { Entry } from '../pool/entry'
import { type Quads, quadSize, vertexSize } from './quads'
import { shapeSize } from './shaper'

/** The names of the four attributes, each of four unsigned words, in the order written here. */
export const attributeNames = ['aAnchor', 'aTime', 'aMotion', 'aCorner'] as const

const low = 0xffff
const high = ~low

/** Writes a label's vertices. They hold all that its whole life needs. */
export class VertexWriter {
  readonly #quads: Quads
  readonly #floats = new Float32Array(vertexSize)
  readonly #words = new Int32Array(this.#floats.buffer)

  constructor(quads: Quads) {
    this.#quads = quads
  }

  /** The label has `count` places from `first`, one for each of the shaper's quads. */
  write(entry: Entry, curve: number, shapes: Int32Array, first: number, count: number): void {
    const { look, time, target } = entry
    const { velocity, gravity, offset, permanent } = look.style
    const floats = this.#floats
    floats[0] = target ? entry.slot : entry.x
    floats[1] = entry.y
    floats[2] = entry.z
    floats[6] = look.lifetime
    floats[7] = permanent ? -1 : look.fadeStart
    floats[8] = velocity.x + entry.driftX
    floats[9] = velocity.y + entry.driftY
    floats[10] = gravity.x
    floats[11] = gravity.y
    floats[12] = offset.x
    floats[13] = offset.y
    // The time is 52 bits of µs, so that a label is as exact after years as at the start.
    const timeLow = time | 0
    const flags = (curve << 20) | (entry.paused ? 1 << 30 : 0) | (target ? 1 << 31 : 0)
    const timeHigh = (Math.floor(time / 2 ** 32) & 0xfffff) | flags

    const words = this.#words
    const x = words[0] as number
    const y = words[1] as number
    const z = words[2] as number
    const lifetime = words[6] as number
    const fadeStart = words[7] as number
    const velocityX = words[8] as number
    const velocityY = words[9] as number
    const gravityX = words[10] as number
    const gravityY = words[11] as number
    const offsetX = words[12] as number
    const offsetY = words[13] as number
    const { vertices, quadAt, dirtyVertices } = this.#quads
    for (let i = 0, shape = 0; i < count; i++, shape += shapeSize) {
      const quad = quadAt[first + i] as number
      dirtyVertices.add(quad, quad + 1)
      for (let corner = 0, at = quad * quadSize; corner < 4; corner++, at += vertexSize) {
        const side = shape + (corner & 1)
        const level = shape + (corner >> 1)
        vertices[at] = x
        vertices[at + 1] = y
        vertices[at + 2] = z
        vertices[at + 3] = shapes[shape + 4] as number
        vertices[at + 4] = timeLow
        vertices[at + 5] = timeHigh
        vertices[at + 6] = lifetime
        vertices[at + 7] = fadeStart
        vertices[at + 8] = velocityX
        vertices[at + 9] = velocityY
        vertices[at + 10] = gravityX
        vertices[at + 11] = gravityY
        vertices[at + 12] = offsetX
        vertices[at + 13] = offsetY
        vertices[at + 14] = ((shapes[side] as number) & low) | ((shapes[level] as number) & high)
        vertices[at + 15] =
          ((shapes[side + 2] as number) & low) | ((shapes[level + 2] as number) & high)
      }
    }
  }
}
