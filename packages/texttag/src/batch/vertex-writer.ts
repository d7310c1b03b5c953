import { mixPairs, packPair } from '../containers/word-layout'
import { type GlyphQuads, glyphQuadLayout } from '../glyphs/glyph-quads'
import type { PooledLabel } from '../pool/pooled-label'
import type { Quads } from './quads'
import {
  formBits,
  scaleSteps,
  timeBits,
  vertexLayout,
  wordsPerLabel,
  wordsPerQuad,
  wordsPerVertex,
} from './vertex-layout'

const toSteps = (scale: number): number => Math.round(scale * scaleSteps)

/** Writes a label's vertices. They hold everything that the shader needs for its whole life. */
export class VertexWriter {
  readonly #quads: Quads
  /** Two views of the words that all the vertices of the current label share. */
  readonly #floats = new Float32Array(wordsPerLabel)
  readonly #words = new Int32Array(this.#floats.buffer)

  constructor(quads: Quads) {
    this.#quads = quads
  }

  /** `first` is where the label starts in the draw list. `curve` is from the curve table. */
  write(label: PooledLabel, curve: number, glyphs: GlyphQuads, first: number): void {
    this.#readMotion(label, curve)
    this.#readForm(label, glyphs.isCrisp)
    const { quadAt, dirtyVertices } = this.#quads
    for (let i = 0; i < glyphs.count; i++) {
      const quad = quadAt[first + i] as number
      dirtyVertices.add(quad, quad + 1)
      this.#writeQuad(quad * wordsPerQuad, glyphs.words, i * glyphQuadLayout.size)
    }
  }

  #readMotion(label: PooledLabel, curve: number): void {
    const { style, time, moving } = label
    const { velocity, gravity, offset, permanent } = style.resolved
    const at = vertexLayout.offsets
    const floats = this.#floats
    const moves = label.isStacked ? 0 : 1
    floats[at.anchor] = moving ? moving.index : label.x
    floats[at.anchor + 1] = moving ? label.stackLevel : label.y
    floats[at.anchor + 2] = label.z
    floats[at.lifetime] = style.lifetime
    floats[at.fadeStart] = permanent ? -1 : style.fadeStart
    floats[at.heldTravel] = label.heldTravel
    floats[at.velocity] = (velocity.x + label.driftX) * moves
    floats[at.velocity + 1] = (velocity.y + label.driftY) * moves
    floats[at.gravity] = gravity.x * moves
    floats[at.gravity + 1] = gravity.y * moves
    floats[at.offset] = offset.x
    floats[at.offset + 1] = offset.y
    // An integer array keeps only the low 32 bits.
    this.#words[at.timeLow] = time
    this.#words[at.timeHigh] =
      (Math.floor(time / 2 ** 32) & timeBits.timeMask) |
      (curve << timeBits.curveShift) |
      (label.paused ? timeBits.paused : 0) |
      (moving ? timeBits.follows : 0)
  }

  #readForm({ style, scale, angle }: PooledLabel, isCrisp: boolean): void {
    const { distanceScale, cull } = style.resolved
    const { angleMask, angleShift, ignoresEdge, crisp } = formBits
    const at = vertexLayout.offsets
    this.#words[at.form] =
      toSteps(scale) |
      ((Math.round((angle / 360) * (angleMask + 1)) & angleMask) << angleShift) |
      (cull === 'label' ? ignoresEdge : 0) |
      (isCrisp ? crisp : 0)
    this.#floats[at.fullSizeAt] = distanceScale ? distanceScale.at : 0
    if (!distanceScale) return
    this.#words[at.scaleRange] = packPair(toSteps(distanceScale.min), toSteps(distanceScale.max))
  }

  /** Writes four vertices from `start`: top left, top right, bottom left and bottom right. */
  #writeQuad(start: number, glyphs: Int32Array, glyph: number): void {
    const shared = this.#words
    for (let word = 0; word < wordsPerLabel; word++) {
      const value = shared[word] as number
      this.#writeWord(start + word, value, value, value, value)
    }
    const to = vertexLayout.offsets
    const from = glyphQuadLayout.offsets
    const tint = glyphs[glyph + from.tint] as number
    this.#writeWord(start + to.tint, tint, tint, tint, tint)
    this.#writeCorners(start + to.corner, glyphs, glyph + from.corners)
    this.#writeCorners(start + to.texel, glyphs, glyph + from.texels)
  }

  /** Writes the four corners of a rectangle that is given as its top left and bottom right. */
  #writeCorners(at: number, glyphs: Int32Array, rectangle: number): void {
    const first = glyphs[rectangle] as number
    const last = glyphs[rectangle + 1] as number
    this.#writeWord(at, first, mixPairs(last, first), mixPairs(first, last), last)
  }

  /** Writes the same word of four vertices in a row. */
  #writeWord(at: number, first: number, second: number, third: number, fourth: number): void {
    const { vertices } = this.#quads
    vertices[at] = first
    vertices[at + wordsPerVertex] = second
    vertices[at + wordsPerVertex * 2] = third
    vertices[at + wordsPerVertex * 3] = fourth
  }
}
