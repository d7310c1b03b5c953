import type { ResolvedStyle } from '../style/resolve'
import type { Atlas } from './atlas'
import type { Font } from './fonts/font'
import type { Fonts } from './fonts/fonts'
import { Kerning } from './fonts/kerning'
import { GlyphSet } from './glyph-set'
import { hashOfLook, lookOf } from './look'

interface FontSets {
  readonly kerning: Kerning
  /** By `hashOfLook`. */
  readonly byLook: Map<number, GlyphSet>
}

const maxSets = 2048

/** Finds or makes the glyph set for a style. It lasts until the atlas is cleared. */
export class GlyphSets {
  readonly #atlas: Atlas
  readonly #fonts: Fonts
  readonly #byFont = new Map<Font, FontSets>()
  #count = 0

  constructor(atlas: Atlas, fonts: Fonts) {
    this.#atlas = atlas
    this.#fonts = fonts
  }

  /** Styles with no visible glyph never fill the atlas, so this cache needs a limit of its own. */
  get overflowed(): boolean {
    return this.#count > maxSets
  }

  /** `detail` is from `detailOf`. */
  of(style: ResolvedStyle, detail: number): GlyphSet {
    const { ratio } = this.#fonts
    const font = this.#fonts.of(style)
    let ofFont = this.#byFont.get(font)
    if (!ofFont) {
      ofFont = { kerning: new Kerning(font), byLook: new Map() }
      this.#byFont.set(font, ofFont)
    }
    const look = lookOf(style, font, ratio, detail, true)
    const hash = hashOfLook(look)
    let set = ofFont.byLook.get(hash)
    if (!set) {
      set = new GlyphSet(this.#atlas, look, ofFont.kerning, ratio)
      ofFont.byLook.set(hash, set)
      this.#count++
    }
    return set
  }
}
