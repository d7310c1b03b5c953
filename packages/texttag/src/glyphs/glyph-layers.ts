import type { CompiledStyle } from '../style/compiled-style'
import type { Atlas } from './atlas'
import { CanvasGlyphs, type GlyphPaint } from './canvas-glyphs'
import type { Font, Fonts } from './font'
import { effectsKey, effectsOf, type GlyphEffects } from './glyph-effects'
import { Kerning } from './kerning'

/** The glyphs for each layer of a style's text. Styles that differ only in colour share them. */
export interface GlyphLayers {
  readonly font: Font
  readonly kerning: Kerning
  /** Texels for each device pixel. */
  readonly zoom: number
  /** It is `undefined` if there is no shadow, or if the shadow is painted with the fill. */
  readonly shadow: CanvasGlyphs | undefined
  readonly outline: CanvasGlyphs | undefined
  readonly fill: CanvasGlyphs
}

interface FontLayers {
  readonly kerning: Kerning
  /** By `effectsKey`. */
  readonly byEffects: Map<number, GlyphLayers>
}

const maxCachedLayers = 2048

/** Finds or makes the glyph layers for a style. It lasts until the atlas is cleared. */
export class GlyphLayersCache {
  readonly #atlas: Atlas
  readonly #fonts: Fonts
  readonly #byFont = new Map<Font, FontLayers>()
  #count = 0

  constructor(atlas: Atlas, fonts: Fonts) {
    this.#atlas = atlas
    this.#fonts = fonts
  }

  /** Styles with no visible glyph never fill the atlas, so this cache needs a limit of its own. */
  get overflowed(): boolean {
    return this.#count > maxCachedLayers
  }

  of(style: CompiledStyle): GlyphLayers {
    const font = this.#fonts.of(style.resolved)
    let ofFont = this.#byFont.get(font)
    if (!ofFont) {
      ofFont = { kerning: new Kerning(font), byEffects: new Map() }
      this.#byFont.set(font, ofFont)
    }
    const effects = effectsOf(style, this.#fonts.ratio)
    const key = effectsKey(effects)
    let layers = ofFont.byEffects.get(key)
    if (!layers) {
      layers = this.#create(font, ofFont.kerning, effects)
      ofFont.byEffects.set(key, layers)
      this.#count++
    }
    return layers
  }

  #create(font: Font, kerning: Kerning, effects: GlyphEffects): GlyphLayers {
    const { zoom, outlineWidth: spread, blur, shadowAlpha, shadowX, shadowY } = effects
    const fill = { zoom, silhouette: false, spread: 0, blur: 0, shadowAlpha, shadowX, shadowY }
    const outline = { ...fill, silhouette: true, spread }
    const glyphs = (paint: GlyphPaint): CanvasGlyphs => new CanvasGlyphs(this.#atlas, font, paint)
    return {
      font,
      kerning,
      zoom,
      shadow: effects.hasShadowLayer ? glyphs({ ...outline, blur }) : undefined,
      outline: spread > 0 ? glyphs(outline) : undefined,
      fill: glyphs(fill),
    }
  }
}
