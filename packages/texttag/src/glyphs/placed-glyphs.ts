import { maxTextLength } from '../limits/text'
import { emptySprite } from './atlas'
import type { Glyph } from './glyph-set'

/** The glyphs of one label, at whole device pixels. One list is reused for every label. */
export class PlacedGlyphs {
  readonly glyphs: Glyph[] = []
  readonly x = new Int32Array(maxTextLength)
  readonly y = new Int32Array(maxTextLength)
  /** A packed colour. */
  readonly tint = new Int32Array(maxTextLength)
  count = 0

  /** A glyph that has nothing to draw is left out. */
  add(glyph: Glyph, x: number, y: number, tint: number): void {
    if (glyph.sprite === emptySprite) return
    const at = this.count++
    this.glyphs[at] = glyph
    this.x[at] = Math.round(x)
    this.y[at] = y
    this.tint[at] = tint
  }
}
