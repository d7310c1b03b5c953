import { defineLayout, packPair } from '../containers/word-layout'
import { maxTextLength } from '../limits/text'
import { emptySprite, type Sprite } from './atlas'

/** One quad of a shaped label. A rectangle is two packed pairs: its top left and bottom right. */
export const glyphQuadLayout = /* @__PURE__ */ defineLayout({
  /** Device pixels from the label's position, with y down. */
  corners: ['uint', 2],
  /** Where the picture is in the atlas. */
  texels: ['uint', 2],
  /** A packed colour. */
  tint: ['uint', 1],
})

/** Two for each character, and one icon. */
const maxQuads = maxTextLength * 2 + 1
/** A corner has 16 bits for each axis, which reaches far beyond any screen. */
const maxDistance = 32_767

/** The quads of one label, from back to front. One list is reused for every label. */
export class GlyphQuads {
  readonly words = new Int32Array(maxQuads * glyphQuadLayout.size)
  count = 0
  /** Whether the label is pixel art. */
  isCrisp = false

  clear(): void {
    this.count = 0
  }

  /** Adds a sprite whose origin is at `x, y`. One that is empty or too far away is left out. */
  add(sprite: Sprite, x: number, y: number, tint: number): void {
    const left = x + sprite.left
    const top = y + sprite.top
    const right = x + sprite.right
    const bottom = y + sprite.bottom
    if (sprite === emptySprite || Math.max(-left, -top, right, bottom) > maxDistance) return
    const { words } = this
    const { offsets, size } = glyphQuadLayout
    const at = this.count++ * size
    words[at + offsets.corners] = packPair(left, top)
    words[at + offsets.corners + 1] = packPair(right, bottom)
    words[at + offsets.texels] = sprite.topLeftTexel
    words[at + offsets.texels + 1] = sprite.bottomRightTexel
    words[at + offsets.tint] = tint
  }

  /** Returns a copy of the quads, for `load`. */
  save(): Int32Array {
    return this.words.slice(0, this.count * glyphQuadLayout.size)
  }

  load(saved: Int32Array): void {
    this.words.set(saved)
    this.count = saved.length / glyphQuadLayout.size
  }
}
