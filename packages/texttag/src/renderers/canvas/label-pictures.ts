import { RecentMap } from '../../containers/recent-map'
import { type Box, emptyBox, isEmpty, unite } from '../../glyphs/box'
import type { Fonts } from '../../glyphs/fonts/fonts'
import { type IconImage, type IconOptions, readyIcon } from '../../glyphs/icons'
import { detailOf, hashOfLook, type Look, lookOf } from '../../glyphs/look'
import { boxOf, paintIcon, paintText } from '../../glyphs/painter'
import { createContext } from '../../glyphs/scratch'
import { layoutLabel } from '../../glyphs/text-layout'
import type { PooledLabel } from '../../pool/pooled-label'
import type { ResolvedStyle } from '../../style/resolve'

/** A whole label, painted once. The box is in device pixels from the label's position. */
export interface LabelPicture extends Box {
  /** It is `undefined` if there is nothing to draw. */
  readonly image: ImageBitmap | undefined
  readonly isCrisp: boolean
}

/** The picture in a slot, and what it was made for. */
interface SlotPicture {
  readonly text: string
  readonly style: ResolvedStyle
  readonly detail: number
  readonly icon: IconImage | undefined
  readonly picture: LabelPicture
}

/** A larger picture is painted at a lower density. Every browser allows a canvas of this size. */
const maxSide = 16_384
const maxPixels = 4_000_000
/** Pictures are kept for later labels, in two generations of up to this many pixels and pictures. */
const keptPixels = 4_000_000
const keptPictures = 8192

/**
 * A picture for each label. Drawing one is faster than drawing text with a shadow, and the text,
 * the outline and the shadow fade as one. It lasts until the fonts change.
 */
export class LabelPictures {
  readonly #fonts: Fonts
  readonly #options: IconOptions
  readonly #context = createContext()
  readonly #bySlot: (SlotPicture | undefined)[] = []
  readonly #kept = new RecentMap<string, LabelPicture>(keptPictures)
  /** The pixels in the newer generation. */
  #pixels = 0

  constructor(fonts: Fonts, options: IconOptions) {
    this.#fonts = fonts
    this.#options = options
  }

  of(label: PooledLabel): LabelPicture {
    const { slot, text } = label
    const style = label.style.resolved
    const detail = detailOf(label)
    const icon = style.icon ? readyIcon(this.#options, style.icon.name) : undefined
    const bySlot = this.#bySlot
    // An array with gaps would be slower to read.
    while (bySlot.length <= slot) bySlot.push(undefined)
    const known = bySlot[slot]
    if (
      known?.text === text &&
      known.style === style &&
      known.detail === detail &&
      known.icon === icon
    ) {
      return known.picture
    }
    const picture = this.#find(text, style, detail, icon)
    bySlot[slot] = { text, style, detail, icon, picture }
    return picture
  }

  /** Frees the pictures that only slots hold. Call it when the pool is empty. */
  clearSlots(): void {
    this.#bySlot.length = 0
  }

  #find(
    text: string,
    style: ResolvedStyle,
    detail: number,
    icon: IconImage | undefined,
  ): LabelPicture {
    const look = lookOf(style, this.#fonts.of(style), this.#fonts.ratio, detail, false)
    const { font, fontSize, fontWeight, italic, align, markup } = style
    const shape = [font, fontSize, fontWeight, italic, align, markup, style.icon, !icon]
    const key = JSON.stringify([hashOfLook(look), text, shape])
    const known = this.#kept.get(key)
    if (known) return known
    const picture = this.#paint(text, style, look, icon)
    this.#pixels += picture.image ? picture.image.width * picture.image.height : 0
    if (this.#pixels > keptPixels) {
      this.#kept.startGeneration()
      this.#pixels = 0
    }
    this.#kept.set(key, picture)
    return picture
  }

  #paint(
    text: string,
    style: ResolvedStyle,
    look: Look,
    icon: IconImage | undefined,
  ): LabelPicture {
    const layout = layoutLabel(text, style, look.font, this.#fonts.ratio)
    const runs = layout.runs.map((run) => ({ ...run, x: Math.round(run.x) }))
    let box = icon ? layout.iconBox : emptyBox
    for (const run of runs) box = unite(box, boxOf(run.text, run.rtl, look), run.x, run.y)
    const isCrisp = look.font.pixelSize > 0
    if (isEmpty(box)) return { ...box, image: undefined, isCrisp }
    const width = box.right - box.left
    const height = box.bottom - box.top
    const scale = Math.min(
      look.zoom,
      maxSide / Math.max(width, height),
      Math.sqrt(maxPixels / width / height),
    )
    const context = this.#context
    const { canvas } = context
    canvas.width = Math.ceil(width * scale)
    canvas.height = Math.ceil(height * scale)
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale)
    paintText(context, runs, look, scale)
    if (icon) paintIcon(context, icon, layout.iconBox, look)
    return { ...box, image: canvas.transferToImageBitmap(), isCrisp }
  }
}
