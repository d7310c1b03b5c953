import { RecentMap } from '../containers/recent-map'
import { maxTextLength } from '../limits/text'
import type { PooledLabel } from '../pool/pooled-label'
import type { CompiledStyle } from '../style/compiled-style'
import { packColor, withAlpha } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import type { Atlas, Sprite } from './atlas'
import type { Run } from './fonts/font'
import type { Fonts } from './fonts/fonts'
import { GlyphQuads } from './glyph-quads'
import type { Glyph, GlyphSet } from './glyph-set'
import { GlyphSets } from './glyph-sets'
import { IconSprites } from './icon-sprites'
import type { IconOptions } from './icons'
import { joinQuads } from './join-quads'
import { detailCount, detailOf, white } from './look'
import { PlacedGlyphs } from './placed-glyphs'
import { Slicer } from './slicer'
import { alignShare, layoutLabel, needsLayout } from './text-layout'
import { hasEmoji, isSimple, PieceSplitter } from './writing-systems'

/** What the shaper remembers about a style that was used recently, at one level of detail. */
interface RecentStyle {
  readonly style: CompiledStyle
  readonly set: GlyphSet
  readonly tint: number
  /** It is `undefined` if the style has an icon or markup, which the same text may lack elsewhere. */
  readonly wholeTexts: Map<string, Sprite> | undefined
  /** The quads of its latest texts that needed a full layout, which is slow. */
  savedQuads: RecentMap<string, Int32Array> | undefined
}

const recentStyleCount = 64
const savedTextsPerStyle = 256
/** Texts with more quads than this are not saved, because long texts seldom repeat. */
const maxSavedQuads = 96
/** Texts up to this long repeat often enough to be worth a picture of their own. */
const maxJoinedLength = 4

/** Turns a label's text into quads around its position. It lasts until the atlas is cleared. */
export class Shaper {
  /** The quads of the label that was shaped last. */
  readonly output = new GlyphQuads()
  readonly sets: GlyphSets
  readonly icons: IconSprites
  readonly slicer: Slicer
  /** Whether short texts are joined into one quad. It pays only when there are many labels. */
  joinsTexts = false
  readonly #atlas: Atlas
  readonly #ratio: number
  readonly #splitter = new PieceSplitter()
  readonly #placed = new PlacedGlyphs()
  /** The x at which each glyph of a simple text starts. `#measure` fills it. */
  readonly #glyphStarts = new Float32Array(maxTextLength)
  /** By a style's `serial` and the detail. A style replaces any other that has the same index. */
  readonly #recentStyles = new Array<RecentStyle | undefined>(recentStyleCount * detailCount).fill(
    undefined,
  )

  constructor(atlas: Atlas, fonts: Fonts, options: IconOptions) {
    this.#atlas = atlas
    this.#ratio = fonts.ratio
    this.sets = new GlyphSets(atlas, fonts)
    this.icons = new IconSprites(atlas, options)
    this.slicer = new Slicer(atlas, this.#placed, this.output)
  }

  /** Fills `output`. */
  shape(label: PooledLabel): void {
    const { text } = label
    const { output } = this
    const recent = this.#recent(label)
    output.clear()
    output.isCrisp = recent.set.look.font.pixelSize > 0
    const whole = text.length <= maxJoinedLength ? recent.wholeTexts?.get(text) : undefined
    if (whole) output.add(whole, 0, 0, recent.tint)
    else if (needsLayout(text, recent.style.resolved)) this.#shapeWithLayout(text, recent)
    else this.#shapeSimple(text, recent)
  }

  #recent(label: PooledLabel): RecentStyle {
    const { style } = label
    const detail = detailOf(label)
    const index = (style.serial % recentStyleCount) * detailCount + detail
    let recent = this.#recentStyles[index]
    if (recent?.style !== style) {
      const { color, align, icon, markup } = style.resolved
      const set = this.sets.of(style.resolved, detail)
      const tint = set.look.isTinted ? packColor(color) : withAlpha(white, color[3])
      const wholeTexts = icon || markup ? undefined : set.wholeTexts[align]
      recent = { style, set, tint, wholeTexts, savedQuads: undefined }
      this.#recentStyles[index] = recent
    }
    return recent
  }

  #shapeSimple(text: string, { style, set, tint, wholeTexts }: RecentStyle): void {
    const { output } = this
    const left = -this.#measure(text, set) * alignShare(style.resolved)
    this.#placed.count = 0
    for (let i = 0; i < text.length; i++) {
      const x = left + (this.#glyphStarts[i] as number)
      this.#placed.add(set.ofCode(text.charCodeAt(i)), x, set.look.font.baseline, tint)
    }
    this.#addPlaced(set)
    if (!this.joinsTexts || !wholeTexts || text.length > maxJoinedLength || output.count < 2) return
    const whole = joinQuads(output, this.#atlas, set.look.zoom)
    if (!whole) return
    wholeTexts.set(text, whole)
    output.clear()
    output.add(whole, 0, 0, tint)
  }

  #shapeWithLayout(text: string, recent: RecentStyle): void {
    const { output } = this
    const saved = recent.savedQuads?.get(text)
    if (saved) {
      output.load(saved)
      return
    }
    const { set } = recent
    const style = recent.style.resolved
    const { runs, iconBox } = layoutLabel(text, style, set.look.font, this.#ratio)
    // The glyphs of a slice have one tint. If their colours differ, all are painted in colour.
    const paintsAll =
      set.overlaps && runs.some((run) => run.color !== undefined || hasEmoji(run.text))
    this.#placed.count = 0
    for (const run of runs) this.#placeRun(run, style, recent, paintsAll)
    this.#addPlaced(set)
    if (style.icon) {
      const sprite = this.icons.get(style.icon.name, iconBox.right - iconBox.left, set.look)
      output.add(sprite, iconBox.left, iconBox.top, withAlpha(white, style.color[3]))
    }
    if (output.count > maxSavedQuads) return
    recent.savedQuads ??= new RecentMap(savedTextsPerStyle)
    recent.savedQuads.set(text, output.save())
  }

  /** Fills `#glyphStarts` for a simple text, and returns its width. */
  #measure(text: string, { kerning }: GlyphSet): number {
    let x = 0
    for (let i = 0; i < text.length; i++) {
      this.#glyphStarts[i] = x
      x += kerning.advance(text.charCodeAt(i), i + 1 < text.length ? text.charCodeAt(i + 1) : 0)
    }
    return x
  }

  #placeRun(run: Run, style: ResolvedStyle, { set, tint }: RecentStyle, paintsAll: boolean): void {
    const { isTinted, font } = set.look
    const simple = !run.rtl && isSimple(run.text, false)
    if (simple) this.#measure(run.text, set)
    const pieces = simple ? [...run.text] : this.#splitter.split(run.text, run.rtl)
    // Markup colours only the fill, and keeps the style's alpha.
    const color = isTinted ? (run.color ?? withAlpha(tint, 255)) : run.color
    let x = 0
    for (const [i, piece] of pieces.entries()) {
      // A tint would change an emoji's colours, so the text's colour is painted with it.
      const tints = isTinted && !paintsAll && (simple || !hasEmoji(piece))
      const glyph = set.ofText(piece, run.rtl, tints ? undefined : color)
      const left = run.x + (simple ? (this.#glyphStarts[i] as number) : x)
      this.#placed.add(
        glyph,
        left,
        run.y,
        withAlpha(tints ? (color as number) : white, style.color[3]),
      )
      x += font.width(piece)
    }
  }

  /** Adds the quads of the placed glyphs. */
  #addPlaced(set: GlyphSet): void {
    const overlaps = set.overlaps && this.#placed.count > 1
    if (overlaps && this.slicer.add(set)) return
    this.output.clear()
    this.#addGlyphs(set, set)
    // Without slices, an outline covers the glyph before it. So the fills are drawn again on top.
    if (overlaps) this.#addGlyphs(set, set.plain)
  }

  #addGlyphs(placedFrom: GlyphSet, set: GlyphSet): void {
    const { glyphs, x, y, tint, count } = this.#placed
    for (let i = 0; i < count; i++) {
      let glyph = glyphs[i] as Glyph
      if (set !== placedFrom) glyph = set.ofText(glyph.text, glyph.rtl, glyph.color)
      this.output.add(set.spriteOf(glyph), x[i] as number, y[i] as number, tint[i] as number)
    }
  }
}
