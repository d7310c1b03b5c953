import { type Atlas, emptySprite, type Sprite } from './atlas'
import type { Font } from './font'

/** How to paint one layer of a label's glyphs. Distances are device pixels, with y down. */
export interface GlyphPaint {
  /** Texels for each device pixel. */
  readonly zoom: number
  /** Whether to paint only the shape, in white, as a shadow or an outline needs. */
  readonly silhouette: boolean
  /** The width of an outline around the shape. */
  readonly spread: number
  readonly blur: number
  /** The alpha byte and the offset of a hard black shadow that is painted with the text. */
  readonly shadowAlpha: number
  readonly shadowX: number
  readonly shadowY: number
}

/** A silhouette is drawn this far off the canvas, so that only its shadow falls on the canvas. */
const offCanvas = 4096

/**
 * The glyphs of one font and one paint. A 2D canvas paints each into the atlas at its first use.
 */
export class CanvasGlyphs {
  readonly #atlas: Atlas
  readonly #font: Font
  readonly #paint: GlyphPaint
  readonly #ascii = new Array<Sprite | undefined>(128).fill(undefined)
  readonly #others = new Map<string | number, Sprite>()

  constructor(atlas: Atlas, font: Font, paint: GlyphPaint) {
    this.#atlas = atlas
    this.#font = font
    this.#paint = paint
  }

  /** The glyph for one UTF-16 code unit, in white. */
  glyph(code: number): Sprite {
    let sprite = code < 128 ? this.#ascii[code] : this.#others.get(code)
    if (sprite) return sprite
    sprite = this.#addToAtlas(String.fromCharCode(code), false, '#fff')
    if (code < 128) this.#ascii[code] = sprite
    else this.#others.set(code, sprite)
    return sprite
  }

  /** One character of several code units, or a whole run of text, in a CSS colour. */
  piece(text: string, rtl: boolean, color: string): Sprite {
    const key = `${color} ${rtl ? 'rtl' : 'ltr'} ${text}`
    let sprite = this.#others.get(key)
    if (sprite) return sprite
    sprite = this.#addToAtlas(text, rtl, color)
    // Empty pieces are not kept. They never fill the atlas, so nothing would limit their number.
    if (sprite !== emptySprite) this.#others.set(key, sprite)
    return sprite
  }

  #addToAtlas(text: string, rtl: boolean, color: string): Sprite {
    if (this.#atlas.overflowed) return emptySprite
    const { zoom, silhouette, spread, blur, shadowAlpha, shadowX, shadowY } = this.#paint
    const metrics = this.#font.measure(text, rtl)
    if (metrics.actualBoundingBoxLeft + metrics.actualBoundingBoxRight <= 0) return emptySprite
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
        context.setTransform(
          new DOMMatrix().translate(0, -offCanvas).multiply(context.getTransform()),
        )
        context.shadowColor = '#fff'
        context.shadowOffsetY = offCanvas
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
