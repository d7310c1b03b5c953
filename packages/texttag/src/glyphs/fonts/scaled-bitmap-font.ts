import { type Box, emptyBox, unite } from '../box'
import type { IconImage } from '../icons'
import { type Context2d, createContext, type Fill, setFill } from '../scratch'
import type { BitmapSource } from './bitmap-source'
import type { BitmapGlyph } from './bmfont'
import type { Font, Run } from './font'

/** A glyph, or characters that the font lacks. `x` is from the start of the text. */
interface Part {
  readonly glyph: BitmapGlyph | undefined
  text: string
  readonly x: number
}

/** How far an italic glyph leans to the right, for each pixel of its height. */
const italicSlant = 0.2

/** A bitmap font at one size. */
export class ScaledBitmapFont implements Font {
  readonly size: number
  readonly baseline: number
  readonly isBitmap = true
  readonly pixelSize: number
  readonly #source: BitmapSource
  readonly #fallback: Font
  /** Device pixels for each pixel of the picture. */
  readonly #scale: number
  readonly #slant: number
  readonly #scratch = createContext()

  /** `fallback` draws the characters that the font lacks, and gives the size. */
  constructor(source: BitmapSource, fallback: Font, italic: boolean) {
    const { glyphs, smoothing } = source
    const wanted = fallback.size / source.size
    // Pixel art is rounded down, so that it is never taller than the room that a stack gives it.
    const scale = smoothing ? wanted : Math.max(1, Math.floor(wanted))
    const sample = (glyphs.get('0') ??
      glyphs.get('H') ??
      [...glyphs.values()].at(-1)) as BitmapGlyph
    this.#source = source
    this.#fallback = fallback
    this.#scale = scale
    this.#slant = italic ? italicSlant : 0
    this.size = source.size * scale
    this.baseline = Math.round(-(sample.top + sample.height / 2) * scale)
    this.pixelSize = smoothing ? 0 : scale
  }

  width(text: string): number {
    return this.#place(text).width
  }

  ink(text: string, rtl: boolean): Box {
    let box = emptyBox
    for (const part of this.#place(text).parts) {
      const ink = part.glyph ? this.#inkOf(part.glyph) : this.#fallback.ink(part.text, rtl)
      box = unite(box, ink, part.x)
    }
    return box
  }

  fill(context: Context2d, run: Run, fill: Fill): void {
    for (const { glyph, text, x } of this.#place(run.text).parts) {
      if (!glyph) this.#fallback.fill(context, { ...run, text, x: run.x + x }, fill)
      else if (this.#color(glyph, fill, 'multiply')) this.#stamp(context, glyph, run.x + x, run.y)
    }
  }

  /** A picture has no path to stroke, so its shape is stamped all around it. */
  outline(context: Context2d, run: Run, color: number, width: number): void {
    const step = this.pixelSize || width / Math.min(4, Math.ceil(width))
    const steps = Math.round(width / step)
    for (const { glyph, text, x } of this.#place(run.text).parts) {
      if (!glyph) this.#fallback.outline(context, { ...run, text, x: run.x + x }, color, width)
      if (!glyph || !this.#color(glyph, [color, color], 'source-in')) continue
      for (let across = -steps; across <= steps; across++) {
        for (let down = -steps; down <= steps; down++) {
          if (Math.hypot(across, down) > steps + 0.5) continue
          this.#stamp(context, glyph, run.x + x + across * step, run.y + down * step)
        }
      }
    }
  }

  #place(text: string): { parts: Part[]; width: number } {
    const { glyphs, kernings, spacing } = this.#source
    const parts: Part[] = []
    let pen = 0
    let last: Part | undefined
    for (const character of text) {
      const glyph = glyphs.get(character)
      // Missing characters in a row stay together, so that the browser can join and order them.
      if (last && !last.glyph && !glyph) last.text += character
      else {
        if (last)
          pen +=
            this.#advance(last) +
            (spacing + (kernings.get(last.text + character) ?? 0)) * this.#scale
        last = { glyph, text: character, x: pen }
        parts.push(last)
      }
    }
    return { parts, width: last ? pen + this.#advance(last) : 0 }
  }

  #advance({ glyph, text }: Part): number {
    return glyph ? glyph.advance * this.#scale : Math.round(this.#fallback.width(text))
  }

  #inkOf({ left, top, width, height }: BitmapGlyph): Box {
    if (width * height === 0) return emptyBox
    const scale = this.#scale
    return {
      left: (left - (top + height) * this.#slant) * scale,
      top: top * scale,
      right: (left + width - top * this.#slant) * scale,
      bottom: (top + height) * scale,
    }
  }

  /** Puts a coloured copy of a glyph on the scratch canvas. Returns `false` if it has no pixels. */
  #color(glyph: BitmapGlyph, fill: Fill, mode: 'multiply' | 'source-in'): boolean {
    const { page, x, y, width, height, top } = glyph
    if (width < 1 || height < 1) return false
    const image = this.#source.pages[page] as IconImage
    const context = this.#scratch
    Object.assign(context.canvas, { width, height })
    context.drawImage(image, -x, -y)
    context.globalCompositeOperation = mode
    setFill(context, fill, (-2 * this.baseline) / this.#scale - top, -top)
    context.fillRect(0, 0, width, height)
    if (mode === 'source-in') return true
    // Multiplying has also filled the transparent pixels.
    context.globalCompositeOperation = 'destination-in'
    context.drawImage(image, -x, -y)
    return true
  }

  #stamp(context: Context2d, { left, top }: BitmapGlyph, x: number, y: number): void {
    const scale = this.#scale
    context.save()
    context.imageSmoothingEnabled = this.#source.smoothing
    context.imageSmoothingQuality = 'high'
    context.transform(scale, 0, -this.#slant * scale, scale, x, y)
    context.drawImage(this.#scratch.canvas, left, top)
    context.restore()
  }
}
