import { type Color, cssColor } from '@rtskit/common/text'
import { RecentMap } from '../containers/recent-map'
import { maxTextLength } from '../limits/text'
import type { CompiledStyle } from '../style/compiled-style'
import { packColor, unpackColor, withAlpha } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import type { Atlas } from './atlas'
import type { CanvasGlyphs } from './canvas-glyphs'
import type { Fonts } from './font'
import { type GlyphLayers, GlyphLayersCache } from './glyph-layers'
import { GlyphQuads } from './glyph-quads'
import { IconSprites } from './icon-sprites'
import { type IconOptions, iconSize } from './icons'
import {
  type LayoutRun,
  layoutLabel,
  needsLayout,
  type TextLayout,
  wholePixels,
} from './text-layout'
import { hasEmoji, isSimple, PieceSplitter } from './writing-systems'

/** As a tint, white leaves a picture's colours as they are. */
const white = 0xffffff

/** The tint of a shadow or an outline. `textAlpha` is a byte, and multiplies the colour's own. */
function effectTint(color: Color, textAlpha: number): number {
  return withAlpha(packColor(color), Math.round((color[3] * textAlpha) / 255))
}

/** What the shaper remembers about a style that was used recently. */
interface RecentStyle {
  readonly style: CompiledStyle
  readonly layers: GlyphLayers
  /** The quads of its latest texts that needed a full layout, which is slow. */
  savedQuads: RecentMap<string, Int32Array> | undefined
}

const recentStyleCount = 64
const savedTextsPerStyle = 256
/** Texts with more quads than this are not saved, because long texts seldom repeat. */
const maxSavedQuads = 96

/** Turns a label's text into quads around its centre. It lasts until the atlas is cleared. */
export class Shaper {
  /** The quads of the label that was shaped last. */
  readonly output = new GlyphQuads()
  readonly layers: GlyphLayersCache
  readonly icons: IconSprites
  readonly #ratio: number
  readonly #splitter = new PieceSplitter()
  /** The x at which each glyph of a simple text starts. `#measure` fills it. */
  readonly #glyphStarts = new Float32Array(maxTextLength)
  /** Indexed by a style's `serial`. A style replaces any other that has the same index. */
  readonly #recentStyles = new Array<RecentStyle | undefined>(recentStyleCount).fill(undefined)

  constructor(atlas: Atlas, fonts: Fonts, options: IconOptions) {
    this.#ratio = fonts.ratio
    this.layers = new GlyphLayersCache(atlas, fonts)
    this.icons = new IconSprites(atlas, options)
  }

  /** Fills `output`. */
  shape(text: string, style: CompiledStyle): void {
    const recent = this.#recent(style)
    this.output.clear()
    if (needsLayout(text, style.resolved)) this.#shapeWithLayout(text, recent)
    else this.#addLayers(text, style.resolved, recent.layers)
  }

  #recent(style: CompiledStyle): RecentStyle {
    const index = style.serial % recentStyleCount
    let recent = this.#recentStyles[index]
    if (recent?.style !== style) {
      recent = { style, layers: this.layers.of(style), savedQuads: undefined }
      this.#recentStyles[index] = recent
    }
    return recent
  }

  #shapeWithLayout(text: string, recent: RecentStyle): void {
    const { output } = this
    const saved = recent.savedQuads?.get(text)
    if (saved) {
      output.load(saved)
      return
    }
    const { layers } = recent
    const style = recent.style.resolved
    const layout = layoutLabel(text, style, layers.font, this.#ratio)
    this.#addLayers(layout, style, layers)
    if (style.icon) {
      const size = iconSize(style, this.#ratio)
      const sprite = this.icons.get(style.icon.name, size, layers.zoom)
      output.add(sprite, layout.iconX, -Math.floor(size / 2), withAlpha(white, style.color[3]))
    }
    if (output.count > maxSavedQuads) return
    recent.savedQuads ??= new RecentMap(savedTextsPerStyle)
    recent.savedQuads.set(text, output.save())
  }

  /** Adds the shadow, the outline and the fill. `text` is a simple text, or the layout of any. */
  #addLayers(text: string | TextLayout, style: ResolvedStyle, layers: GlyphLayers): void {
    const { color, shadow, outline } = style
    if (shadow && layers.shadow) {
      const x = wholePixels(shadow.offset.x, this.#ratio)
      const y = wholePixels(-shadow.offset.y, this.#ratio)
      this.#addLayer(text, layers, layers.shadow, effectTint(shadow.color, color[3]), x, y)
    }
    if (outline && layers.outline) {
      this.#addLayer(text, layers, layers.outline, effectTint(outline.color, color[3]), 0, 0)
    }
    this.#addLayer(text, layers, layers.fill, packColor(color), 0, 0)
  }

  #addLayer(
    text: string | TextLayout,
    layers: GlyphLayers,
    glyphs: CanvasGlyphs,
    tint: number,
    x: number,
    y: number,
  ): void {
    if (typeof text === 'string') {
      const width = this.#measure(text, layers)
      this.#addSimple(text, glyphs, tint, x - width / 2, y + layers.font.baseline)
      return
    }
    for (const run of text.runs) {
      // Markup colours only the fill, and keeps the style's alpha.
      const runTint =
        glyphs === layers.fill && run.color ? withAlpha(packColor(run.color), tint >>> 24) : tint
      if (run.rtl || !isSimple(run.text, false)) this.#addPieces(run, layers, glyphs, runTint, x, y)
      else {
        this.#measure(run.text, layers)
        this.#addSimple(run.text, glyphs, runTint, x + run.x, y + run.y)
      }
    }
  }

  /** Fills `#glyphStarts` for a simple text, and returns its width. */
  #measure(text: string, { kerning }: GlyphLayers): number {
    let x = 0
    for (let i = 0; i < text.length; i++) {
      this.#glyphStarts[i] = x
      x += kerning.advance(text.charCodeAt(i), i + 1 < text.length ? text.charCodeAt(i + 1) : 0)
    }
    return x
  }

  /** Adds a quad for each code unit of the text that was measured last. */
  #addSimple(text: string, glyphs: CanvasGlyphs, tint: number, x: number, y: number): void {
    for (let i = 0; i < text.length; i++) {
      const left = Math.round(x + (this.#glyphStarts[i] as number))
      this.output.add(glyphs.glyph(text.charCodeAt(i)), left, y, tint)
    }
  }

  /** Adds a quad for each piece of a run that is not simple. */
  #addPieces(
    run: LayoutRun,
    layers: GlyphLayers,
    glyphs: CanvasGlyphs,
    tint: number,
    x: number,
    y: number,
  ): void {
    let left = x + run.x
    for (const piece of run.rtl ? [run.text] : this.#splitter.split(run.text)) {
      // A tint would change an emoji's colours. Such a piece is painted in the text's colour
      // instead.
      const keepsColors = glyphs === layers.fill && hasEmoji(piece)
      const color = keepsColors ? cssColor(unpackColor(withAlpha(tint, 255))) : '#fff'
      const sprite = glyphs.piece(piece, run.rtl, color)
      this.output.add(sprite, Math.round(left), y + run.y, keepsColors ? tint | white : tint)
      left += layers.font.width(piece)
    }
  }
}
