import { type Color, cssColor } from '@rtskit/common'
import type { RendererOptions } from '../renderer-options'
import type { Look } from '../style/look'
import { packColor } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import { maxTextLength } from '../text'
import type { Fonts } from '../typeset/font'
import { readyIcon } from '../typeset/icons'
import { iconSize, type Layout, layoutLabel, type Run, wholePixels } from '../typeset/layout'
import { Memo } from '../typeset/memo'
import { isPictured, isShaped, isSimple } from '../typeset/scripts'
import { type Atlas, blank, type Sprite } from './atlas'
import { type Brush, Brushes } from './brush'
import type { Face } from './face'

/** Words a quad: its top left and bottom right corners, their texels, and its tint. */
export const shapeSize = 5

/** Corners are 16-bit, which reaches far beyond any screen. */
const reach = 32_767
const white = 0xffffff

function tintOf(color: Color, alpha: number): number {
  return (packColor(color) & white) | (Math.round(alpha) << 24)
}

/** What is known of a look that was used lately. */
interface Lane {
  readonly look: Look
  readonly brush: Brush
  /** The quads of its latest texts that were not simple, and so were slow to lay out. */
  shaped: Map<string, Int32Array> | undefined
}

const laneCount = 64
const mostShaped = 256
/** In quads. Longer texts seldom repeat. */
const longestKept = 96

/** Turns a label's text into quads about its centre. It lasts until the atlas is emptied. */
export class Shaper {
  /** The quads of the label last shaped: three layers of each letter, and an icon. */
  readonly shapes = new Int32Array((maxTextLength * 3 + 1) * shapeSize)
  readonly brushes: Brushes
  /** The icons that labels have asked for and that were not ready. */
  readonly awaited = new Set<string>()
  readonly #atlas: Atlas
  readonly #ratio: number
  readonly #options: RendererOptions
  readonly #icons = new Map<string, Sprite>()
  /** Where each glyph of a simple text starts, and then where the last one ends. */
  readonly #pens = new Float32Array(maxTextLength + 1)
  #segmenter: Intl.Segmenter | undefined
  readonly #pieces = new Memo(4096, (text: string) => {
    if (isShaped(text)) return [text]
    this.#segmenter ??= new Intl.Segmenter()
    return Array.from(this.#segmenter.segment(text), ({ segment }) => segment)
  })
  readonly #lanes = new Array<Lane | undefined>(laneCount).fill(undefined)
  #count = 0
  #brush: Brush | undefined

  constructor(atlas: Atlas, fonts: Fonts, options: RendererOptions) {
    this.#atlas = atlas
    this.#ratio = fonts.ratio
    this.#options = options
    this.brushes = new Brushes(atlas, fonts)
  }

  /** Fills `shapes`, from back to front, and gives how many quads that took. */
  shape(text: string, look: Look): number {
    const { style, serial } = look
    let lane = this.#lanes[serial % laneCount]
    if (lane?.look !== look) {
      lane = { look, brush: this.brushes.of(look), shaped: undefined }
      this.#lanes[serial % laneCount] = lane
    }
    const { brush } = lane
    if (!style.icon && isSimple(text, style.markup)) return this.#layers(text, style, brush)
    const known = lane.shaped?.get(text)
    if (known) {
      this.shapes.set(known)
      return known.length / shapeSize
    }
    const count = this.#layers(
      text,
      style,
      brush,
      layoutLabel(text, style, brush.font, this.#ratio),
    )
    if (!lane.shaped || lane.shaped.size === mostShaped) lane.shaped = new Map()
    if (count <= longestKept) lane.shaped.set(text, this.shapes.slice(0, count * shapeSize))
    return count
  }

  #layers(text: string, style: ResolvedStyle, brush: Brush, layout?: Layout): number {
    this.#brush = brush
    this.#count = 0
    const { color, shadow, outline } = style
    const alpha = color[3]
    if (shadow && brush.shadow) {
      const tint = tintOf(shadow.color, (shadow.color[3] * alpha) / 255)
      const x = wholePixels(shadow.offset.x, this.#ratio)
      this.#layer(text, layout, brush.shadow, tint, x, wholePixels(-shadow.offset.y, this.#ratio))
    }
    if (outline && brush.outline) {
      const tint = tintOf(outline.color, (outline.color[3] * alpha) / 255)
      this.#layer(text, layout, brush.outline, tint, 0, 0)
    }
    this.#layer(text, layout, brush.fill, packColor(color), 0, 0)
    if (layout) this.#icon(style, layout.iconX)
    return this.#count
  }

  #layer(
    text: string,
    layout: Layout | undefined,
    face: Face,
    tint: number,
    x: number,
    y: number,
  ): void {
    const { font, fill } = this.#brush as Brush
    if (!layout) {
      this.#glyphs(text, face, tint, x - this.#space(text) / 2, y + font.baseline)
      return
    }
    for (const run of layout.runs) {
      const own = face === fill && run.color ? tintOf(run.color, tint >>> 24) : tint
      if (run.rtl || !isSimple(run.text, false)) this.#run(run, face, own, x, y)
      else {
        this.#space(run.text)
        this.#glyphs(run.text, face, own, x + run.x, y + run.y)
      }
    }
  }

  /** Fills `#pens` for a simple text, and gives its width. */
  #space(text: string): number {
    const { spacing } = this.#brush as Brush
    let pen = 0
    for (let i = 0; i < text.length; i++) {
      this.#pens[i] = pen
      pen += spacing.advance(text.charCodeAt(i), i + 1 < text.length ? text.charCodeAt(i + 1) : 0)
    }
    return pen
  }

  #glyphs(text: string, face: Face, tint: number, x: number, y: number): void {
    for (let i = 0; i < text.length; i++) {
      this.#add(face.glyph(text.charCodeAt(i)), Math.round(x + (this.#pens[i] as number)), y, tint)
    }
  }

  #run(run: Run, face: Face, tint: number, x: number, y: number): void {
    const { font, fill } = this.#brush as Brush
    let pen = x + run.x
    for (const piece of run.rtl ? [run.text] : this.#pieces.get(run.text)) {
      // A tint would stain an emoji, so such a piece is painted in the text's colour instead.
      const painted = face === fill && isPictured(piece)
      const color = painted
        ? cssColor([tint & 255, (tint >> 8) & 255, (tint >> 16) & 255, 255])
        : '#fff'
      const sprite = face.piece(piece, run.rtl, color)
      this.#add(sprite, Math.round(pen), y + run.y, painted ? tint | white : tint)
      pen += font.width(piece)
    }
  }

  #icon(style: ResolvedStyle, x: number): void {
    if (!style.icon) return
    const { name } = style.icon
    const image = readyIcon(this.#options, name)
    if (!image) {
      this.awaited.add(name)
      return
    }
    const { zoom } = this.#brush as Brush
    const size = iconSize(style, this.#ratio)
    const key = `${size} ${zoom} ${name}`
    let sprite = this.#icons.get(key)
    if (!sprite) {
      sprite = this.#atlas.add({ left: 0, top: 0, right: size, bottom: size }, zoom, (context) => {
        context.imageSmoothingQuality = 'high'
        context.drawImage(image, 0, 0, size, size)
      })
      this.#icons.set(key, sprite)
    }
    this.#add(sprite, x, -(size >> 1), white | (style.color[3] << 24))
  }

  #add(sprite: Sprite, x: number, y: number, tint: number): void {
    const left = x + sprite.left
    const top = y + sprite.top
    const right = x + sprite.right
    const bottom = y + sprite.bottom
    if (sprite === blank || Math.max(-left, -top, right, bottom) > reach) return
    const { shapes } = this
    const at = this.#count++ * shapeSize
    shapes[at] = (left & 0xffff) | (top << 16)
    shapes[at + 1] = (right & 0xffff) | (bottom << 16)
    shapes[at + 2] = sprite.from
    shapes[at + 3] = sprite.to
    shapes[at + 4] = tint
  }
}
