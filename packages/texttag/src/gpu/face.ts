import type { Font } from '../typeset/font'
import { type Atlas, blank, type Sprite } from './atlas'

/** One layer of a label's glyphs. Distances are device pixels, with y down. */
export interface Ink {
  /** Texels a device pixel. */
  readonly zoom: number
  /** A white silhouette for a shadow or an outline, rather than the text itself. */
  readonly silhouette: boolean
  /** How far an outline reaches. */
  readonly spread: number
  readonly blur: number
  /** A hard black shadow painted with the text. A tint leaves black as it is. */
  readonly shadowAlpha: number
  readonly shadowX: number
  readonly shadowY: number
}

/** Far enough to draw a shape out of sight, and keep only its shadow. */
const aside = 4096

/** A font in one ink: its glyphs in the atlas, each painted when it is first needed. */
export class Face {
  readonly #atlas: Atlas
  readonly #font: Font
  readonly #ink: Ink
  readonly #ascii = new Array<Sprite | undefined>(128).fill(undefined)
  readonly #others = new Map<string | number, Sprite>()

  constructor(atlas: Atlas, font: Font, ink: Ink) {
    this.#atlas = atlas
    this.#font = font
    this.#ink = ink
  }

  /** One code unit, in white. */
  glyph(code: number): Sprite {
    let sprite = code < 128 ? this.#ascii[code] : this.#others.get(code)
    if (sprite) return sprite
    sprite = this.#paint(String.fromCharCode(code), false, '#fff')
    if (code < 128) this.#ascii[code] = sprite
    else this.#others.set(code, sprite)
    return sprite
  }

  /** A grapheme or a whole run, in a CSS colour. */
  piece(text: string, rtl: boolean, color: string): Sprite {
    const key = `${color}${rtl ? '<' : '>'}${text}`
    let sprite = this.#others.get(key)
    if (sprite) return sprite
    sprite = this.#paint(text, rtl, color)
    // Blank pieces take no room in the atlas, so nothing would bound their number.
    if (sprite !== blank) this.#others.set(key, sprite)
    return sprite
  }

  #paint(text: string, rtl: boolean, color: string): Sprite {
    if (this.#atlas.full) return blank
    const { zoom, silhouette, spread, blur, shadowAlpha, shadowX, shadowY } = this.#ink
    const metrics = this.#font.measure(text, rtl)
    if (metrics.actualBoundingBoxLeft + metrics.actualBoundingBoxRight <= 0) return blank
    // Glyphs drawn at another scale are hinted differently, and may reach a little further.
    const margin = spread + blur * 1.5 + (zoom * this.#atlas.density === 1 ? 0 : 1)
    const box = {
      left: Math.floor(-metrics.actualBoundingBoxLeft - margin + Math.min(0, shadowX)),
      top: Math.floor(-metrics.actualBoundingBoxAscent - margin + Math.min(0, shadowY)),
      right: Math.ceil(metrics.actualBoundingBoxRight + margin + Math.max(0, shadowX)),
      bottom: Math.ceil(metrics.actualBoundingBoxDescent + margin + Math.max(0, shadowY)),
    }
    return this.#atlas.add(box, zoom, (context, scale) => {
      context.font = this.#font.css
      context.direction = rtl ? 'rtl' : 'ltr'
      context.textAlign = 'left'
      context.fillStyle = color
      if (silhouette) {
        context.setTransform(new DOMMatrix().translate(0, -aside).multiply(context.getTransform()))
        context.shadowColor = '#fff'
        context.shadowOffsetY = aside
        context.shadowBlur = blur * scale
      } else {
        context.shadowColor = `rgb(0 0 0 / ${shadowAlpha / 255})`
        context.shadowOffsetX = shadowX * scale
        context.shadowOffsetY = shadowY * scale
      }
      if (spread > 0) {
        context.lineJoin = 'round'
        context.lineWidth = spread * 2
        context.strokeText(text, 0, 0)
      }
      context.fillText(text, 0, 0)
    })
  }
}
