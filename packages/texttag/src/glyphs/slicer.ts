import { hashWords } from '../containers/word-layout'
import { maxTextLength } from '../limits/text'
import type { Atlas, Sprite } from './atlas'
import type { Run } from './fonts/font'
import type { GlyphQuads } from './glyph-quads'
import type { Glyph, GlyphSet } from './glyph-set'
import { shadowReach } from './painter'
import type { PlacedGlyphs } from './placed-glyphs'

/** Slices may fill this share of the atlas. The rest is kept for single glyphs. */
const atlasShare = 0.75
/** A slice's record has its width, top and bottom. Then it has the id, x and y of each glyph. */
const headerWords = 3
const wordsPerGlyph = 3

/**
 * Draws text whose glyphs overlap, as outlined text does. Quads that overlap would show through
 * each other as the label fades. So the finished text is cut, through the middle of each glyph,
 * into slices that lie side by side. A slice mostly depends on only two glyphs, so a few hundred
 * slices make every number.
 */
export class Slicer {
  /** Whether a label has had to use overlapping quads, because the atlas had no room for slices. */
  hasRunOut = false
  readonly #atlas: Atlas
  readonly #placed: PlacedGlyphs
  readonly #output: GlyphQuads
  readonly #cuts = new Int32Array(maxTextLength + 2)
  readonly #record = new Int32Array(headerWords + maxTextLength * wordsPerGlyph)
  /** The glyphs that the record lists. */
  readonly #inSlice: Glyph[] = []
  #top = 0
  #bottom = 0

  constructor(atlas: Atlas, placed: PlacedGlyphs, output: GlyphQuads) {
    this.#atlas = atlas
    this.#placed = placed
    this.#output = output
  }

  /** Adds the placed glyphs, which have one tint. Returns `false` if there is no room for a slice. */
  add(set: GlyphSet): boolean {
    const cuts = this.#cuts
    const cutCount = this.#findCuts(set)
    const tint = this.#placed.tint[0] as number
    for (let i = 1; i < cutCount; i++) {
      const left = cuts[i - 1] as number
      const right = cuts[i] as number
      const count = right > left ? this.#describe(left, right) : 0
      if (count === 0) continue
      const hash = hashWords(this.#record, headerWords + count * wordsPerGlyph)
      const sprite = set.slices.get(hash) ?? this.#paint(set, count, hash)
      if (!sprite) return false
      this.#output.add(sprite, left, 0, tint)
    }
    return true
  }

  /**
   * Lists the two ends and the middle of each glyph, in order, and returns how many there are. It
   * also finds the top and the bottom. All slices share those, so that turning opens no cracks.
   */
  #findCuts({ digits, look }: GlyphSet): number {
    const { glyphs, x, y, count } = this.#placed
    const cuts = this.#cuts
    let left = 0x7fffffff
    let right = -left
    let isSorted = true
    this.#top = look.font.baseline + digits.top
    this.#bottom = look.font.baseline + digits.bottom
    for (let i = 0; i < count; i++) {
      const { box } = glyphs[i] as Glyph
      const middle = (x[i] as number) + ((box.left + box.right) >> 1)
      left = Math.min(left, (x[i] as number) + box.left)
      right = Math.max(right, (x[i] as number) + box.right)
      this.#top = Math.min(this.#top, (y[i] as number) + box.top)
      this.#bottom = Math.max(this.#bottom, (y[i] as number) + box.bottom)
      isSorted &&= i === 0 || middle >= (cuts[i] as number)
      cuts[i + 1] = middle
    }
    cuts[0] = left
    cuts[count + 1] = right
    if (!isSorted) cuts.subarray(0, count + 2).sort()
    return count + 2
  }

  /** Fills the record for a slice, and returns how many glyphs reach into it. */
  #describe(left: number, right: number): number {
    const { glyphs, x, y, count } = this.#placed
    const record = this.#record
    record[0] = right - left
    record[1] = this.#top
    record[2] = this.#bottom
    let found = 0
    for (let i = 0; i < count; i++) {
      const glyph = glyphs[i] as Glyph
      const origin = x[i] as number
      if (origin + glyph.box.right <= left || origin + glyph.box.left >= right) continue
      const at = headerWords + found * wordsPerGlyph
      this.#inSlice[found++] = glyph
      record[at] = glyph.id
      record[at + 1] = origin - left
      record[at + 2] = y[i] as number
    }
    return found
  }

  #paint(set: GlyphSet, count: number, hash: number): Sprite | undefined {
    if (!this.#atlas.isUsedBelow(atlasShare)) {
      this.hasRunOut = true
      return undefined
    }
    const record = this.#record
    const runs = this.#inSlice.slice(0, count).map((glyph, i): Run => {
      const at = headerWords + i * wordsPerGlyph
      return { ...glyph, x: record[at + 1] as number, y: record[at + 2] as number }
    })
    const box = { left: 0, top: this.#top, right: record[0] as number, bottom: this.#bottom }
    const sprite = set.paint(runs, box, shadowReach(set.look))
    set.slices.set(hash, sprite)
    return sprite
  }
}
