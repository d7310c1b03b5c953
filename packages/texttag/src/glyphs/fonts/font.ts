import type { Box } from '../box'
import type { Context2d, Fill } from '../scratch'

/** A piece of one line of text. Distances are device pixels, with y down. */
export interface Run {
  readonly text: string
  /** Whether its line reads from right to left. */
  readonly rtl: boolean
  /** Its left end. */
  readonly x: number
  /** Its baseline. */
  readonly y: number
  /** An opaque packed colour that replaces the style's. */
  readonly color: number | undefined
}

/** A font at one size. Distances are device pixels. */
export interface Font {
  readonly size: number
  /** The distance from the middle of a line of digits or capitals down to its baseline. */
  readonly baseline: number
  /** Whether its glyphs are pictures, which may overlap each other. */
  readonly isBitmap: boolean
  /** For pixel art, the size of one pixel of the font. Otherwise it is 0. */
  readonly pixelSize: number
  width(text: string): number
  /** The box around what it paints for a text, from the left end of the baseline. */
  ink(text: string, rtl: boolean): Box
  fill(context: Context2d, run: Run, fill: Fill): void
  /** Paints the text's shape, made larger by `width` on every side, in a packed colour. */
  outline(context: Context2d, run: Run, color: number, width: number): void
}
