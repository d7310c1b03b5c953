import { type Atlas, emptySprite, type Sprite } from './atlas'
import { type Box, isEmpty } from './box'
import type { Run } from './fonts/font'
import type { Kerning } from './fonts/kerning'
import type { Look } from './look'
import { boxOf, paintText } from './painter'

/** One character, or a run of text that must be painted whole. Its origin is 0, 0. */
export interface Glyph extends Run {
  /** It differs from that of every other glyph in its set. */
  readonly id: number
  /** With its outline and its shadow. */
  readonly box: Box
  /** Its picture, once it has been needed alone. */
  sprite: Sprite | undefined
}

const asciiEnd = 128
const noEffects = { outlineWidth: 0, shadowColor: 0, shadowX: 0, shadowY: 0, blur: 0 }

/** The glyphs of one look, and the pictures that are made of them. It lasts as long as the atlas. */
export class GlyphSet {
  readonly look: Look
  readonly kerning: Kerning
  /** Whether the outline or the shadow of one glyph can lie under another glyph. */
  readonly overlaps: boolean
  /** The box of the digits. Slices are at least this tall, so all numbers can share them. */
  readonly digits: Box
  /** Slices of text, by a hash of what they hold. */
  readonly slices = new Map<number, Sprite>()
  /** For each alignment: short texts that have one picture. */
  readonly wholeTexts = {
    left: new Map<string, Sprite>(),
    center: new Map<string, Sprite>(),
    right: new Map<string, Sprite>(),
  }
  readonly #atlas: Atlas
  readonly #ascii = new Array<Glyph | undefined>(asciiEnd).fill(undefined)
  readonly #others = new Map<string | number, Glyph>()
  #lastId = 0
  #plain: GlyphSet | undefined

  constructor(atlas: Atlas, look: Look, kerning: Kerning, ratio: number) {
    const { font, outlineWidth, blur, shadowX } = look
    this.#atlas = atlas
    this.look = look
    this.kerning = kerning
    // A hard shadow up to one pixel to the right fits in the gap between two glyphs.
    const fitsGap = blur === 0 && shadowX >= 0 && shadowX <= Math.ceil(ratio)
    this.overlaps = font.isBitmap || outlineWidth > 0 || !fitsGap
    this.digits = boxOf('0123456789', false, look)
  }

  /** The same glyphs with no outline and no shadow. */
  get plain(): GlyphSet {
    this.#plain ??= new GlyphSet(this.#atlas, { ...this.look, ...noEffects }, this.kerning, 1)
    return this.#plain
  }

  /** The glyph for one UTF-16 code unit. */
  ofCode(code: number): Glyph {
    let glyph = code < asciiEnd ? this.#ascii[code] : this.#others.get(code)
    if (glyph) return glyph
    glyph = this.#create(String.fromCharCode(code), false, undefined)
    if (code < asciiEnd) this.#ascii[code] = glyph
    else this.#others.set(code, glyph)
    return glyph
  }

  /** The glyph for any text. A colour, if there is one, replaces the look's fill. */
  ofText(text: string, rtl: boolean, color: number | undefined): Glyph {
    if (text.length === 1 && !rtl && color === undefined) return this.ofCode(text.charCodeAt(0))
    const key = `${color} ${rtl} ${text}`
    let glyph = this.#others.get(key)
    if (glyph) return glyph
    glyph = this.#create(text, rtl, color)
    // Empty glyphs are not kept. They never fill the atlas, so nothing would limit their number.
    if (!isEmpty(glyph.box)) this.#others.set(key, glyph)
    return glyph
  }

  /** A glyph's picture. It is painted at its first use. */
  spriteOf(glyph: Glyph): Sprite {
    glyph.sprite ??= this.paint([glyph], glyph.box, 0)
    return glyph.sprite
  }

  /** Paints the part of some runs that lies in a box. `reach` is as for `Atlas.add`. */
  paint(runs: readonly Run[], box: Box, reach: number): Sprite {
    const { look } = this
    return this.#atlas.add(
      box,
      look.zoom,
      (context, scale) => paintText(context, runs, look, scale),
      reach,
    )
  }

  #create(text: string, rtl: boolean, color: number | undefined): Glyph {
    const box = boxOf(text, rtl, this.look)
    const sprite = isEmpty(box) ? emptySprite : undefined
    return { id: ++this.#lastId, text, rtl, x: 0, y: 0, color, box, sprite }
  }
}
