import type { CompiledStyle } from '../style/compiled-style'
import type { ResolvedStyle } from '../style/resolve'
import { wholePixels } from './text-layout'

/**
 * Everything in a style, apart from its font, that changes how glyphs are painted into the atlas.
 * Distances are device pixels, with y down. Colours are not here, because the shader applies them.
 */
export interface GlyphEffects {
  /** Texels for each device pixel: a whole number from 1 to 4. */
  readonly zoom: number
  /** Rounded up to a quarter of a pixel. */
  readonly outlineWidth: number
  /** Whether the shadow needs quads of its own. */
  readonly hasShadowLayer: boolean
  /** The blur of that layer, rounded up to half a pixel. */
  readonly blur: number
  /** A byte. Above 0, a hard black shadow is painted with each glyph, which saves a quad. */
  readonly shadowAlpha: number
  /** The offset of that shadow, in whole pixels. */
  readonly shadowX: number
  readonly shadowY: number
}

/** The largest offset, in CSS pixels, of a shadow that is painted with its glyph. */
const maxPaintedOffset = 3

/** A tint multiplies colours, so only a black shadow stays the same when its glyph is tinted. */
function canPaintWithGlyph({
  color,
  offset,
  blur,
}: Exclude<ResolvedStyle['shadow'], false>): boolean {
  const isBlack = color[0] + color[1] + color[2] === 0 && color[3] > 0
  // A shadow to the left would cover the glyph before it.
  const isNear = offset.x >= 0 && Math.max(offset.x, Math.abs(offset.y)) <= maxPaintedOffset
  return isBlack && isNear && blur === 0
}

export function effectsOf({ resolved, curve }: CompiledStyle, ratio: number): GlyphEffects {
  const { shadow, outline } = resolved
  const painted = shadow && !outline && canPaintWithGlyph(shadow) && shadow
  return {
    // Text that an animation makes much larger is painted larger, so that it stays sharp.
    zoom: curve && curve.maxScale > 1.25 ? Math.min(4, Math.ceil(curve.maxScale)) : 1,
    outlineWidth: outline ? Math.ceil(outline.width * ratio * 4) / 4 : 0,
    hasShadowLayer: shadow !== false && !painted,
    blur: shadow ? Math.ceil(shadow.blur * ratio * 2) / 2 : 0,
    shadowAlpha: painted ? painted.color[3] : 0,
    shadowX: painted ? wholePixels(painted.offset.x, ratio) : 0,
    shadowY: painted ? wholePixels(-painted.offset.y, ratio) : 0,
  }
}

/**
 * A number that differs for different effects. It is much faster to look up than a string. Each
 * field is one digit, and each multiplier is above that field's largest value at a pixel ratio of
 * 8.
 */
export function effectsKey(effects: GlyphEffects): number {
  let key = effects.outlineWidth * 4
  key = key * 1024 + effects.blur * 2
  key = key * 256 + effects.shadowAlpha
  key = key * 32 + effects.shadowX
  // This one runs from -24 to 24.
  key = key * 64 + effects.shadowY + 32
  key = key * 8 + effects.zoom
  return key * 2 + (effects.hasShadowLayer ? 1 : 0)
}
