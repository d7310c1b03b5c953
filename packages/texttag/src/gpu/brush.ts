import type { Look } from '../style/look'
import type { Font, Fonts } from '../typeset/font'
import { wholePixels } from '../typeset/layout'
import type { Atlas } from './atlas'
import { Face, type Ink } from './face'

/** The layers that one style's glyphs are drawn in, and how they are spaced. */
export interface Brush {
  readonly font: Font
  readonly spacing: Spacing
  readonly zoom: number
  /** None if there is no shadow, or if it is painted with the text. */
  readonly shadow: Face | undefined
  readonly outline: Face | undefined
  readonly fill: Face
}

/** How far the pen moves from one glyph to the next, with kerning. */
export class Spacing {
  readonly #font: Font
  /** By the pair's two codes. The second is 0 at the end of the text. */
  readonly #ascii = new Array<Float32Array | undefined>(128).fill(undefined)
  readonly #others = new Map<number, number>()

  constructor(font: Font) {
    this.#font = font
  }

  advance(code: number, next: number): number {
    if (code < 128 && next < 128) {
      this.#ascii[code] ??= new Float32Array(128)
      const row = this.#ascii[code]
      row[next] ||= this.#measure(code, next)
      return row[next]
    }
    // Ideographs are not kerned, and their pairs are countless.
    const kerned = code < 0x3000 && next < 0x3000 ? next : 0
    const key = code * 0x3000 + kerned
    let advance = this.#others.get(key)
    if (advance === undefined) {
      advance = this.#measure(code, kerned)
      this.#others.set(key, advance)
    }
    return advance
  }

  #measure(code: number, next: number): number {
    const first = String.fromCharCode(code)
    if (next === 0) return this.#font.width(first)
    const second = String.fromCharCode(next)
    return this.#font.measure(first + second).width - this.#font.width(second)
  }
}

/** The furthest, in CSS pixels, that a shadow may lie and still share its glyph's quad. */
const nearShadow = 3
const mostBrushes = 2048

/** The brushes of one atlas, until it is emptied. */
export class Brushes {
  readonly #atlas: Atlas
  readonly #fonts: Fonts
  /** By font, then by the ink's numbers packed into one. */
  readonly #known = new Map<Font, { spacing: Spacing; brushes: Map<number, Brush> }>()
  #count = 0

  constructor(atlas: Atlas, fonts: Fonts) {
    this.#atlas = atlas
    this.#fonts = fonts
  }

  /** Styles with no visible glyph never fill the atlas, so their number has its own limit. */
  get full(): boolean {
    return this.#count > mostBrushes
  }

  of({ style, curve }: Look): Brush {
    const { ratio } = this.#fonts
    const { shadow, outline } = style
    const font = this.#fonts.of(style)
    // Text that an animation enlarges much is painted larger.
    const zoom = curve && curve.peak > 1.25 ? Math.min(4, Math.ceil(curve.peak)) : 1
    const quarters = outline ? Math.ceil(outline.width * ratio * 4) : 0
    const blurHalves = shadow ? Math.ceil(shadow.blur * ratio * 2) : 0
    let shadowX = 0
    let shadowY = 0
    let shadowAlpha = 0
    if (shadow && quarters + blurHalves === 0) {
      const { color, offset } = shadow
      // A shadow that fell to the left would cover the glyph before it.
      const near = offset.x >= 0 && offset.x <= nearShadow && Math.abs(offset.y) <= nearShadow
      if (near && color[0] + color[1] + color[2] === 0) {
        shadowX = wholePixels(offset.x, ratio)
        shadowY = wholePixels(-offset.y, ratio)
        shadowAlpha = color[3]
      }
    }
    const layered = shadow !== false && shadowAlpha === 0
    const effects =
      shadowAlpha > 0
        ? -((shadowAlpha * 64 + shadowX) * 64 + shadowY + 32)
        : (quarters * 1024 + blurHalves) * 2 + (layered ? 1 : 0)
    const key = effects * 4 + zoom
    let ofFont = this.#known.get(font)
    let brush = ofFont?.brushes.get(key)
    if (brush) return brush

    ofFont ??= { spacing: new Spacing(font), brushes: new Map() }
    const plain = { zoom, silhouette: false, spread: 0, blur: 0, shadowAlpha, shadowX, shadowY }
    const face = (ink: Partial<Ink>): Face => new Face(this.#atlas, font, { ...plain, ...ink })
    const spread = quarters / 4
    brush = {
      font,
      spacing: ofFont.spacing,
      zoom,
      shadow: layered ? face({ silhouette: true, spread, blur: blurHalves / 2 }) : undefined,
      outline: outline ? face({ silhouette: true, spread }) : undefined,
      fill: face({}),
    }
    ofFont.brushes.set(key, brush)
    this.#known.set(font, ofFont)
    this.#count++
    return brush
  }
}
