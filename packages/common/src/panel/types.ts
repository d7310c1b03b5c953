import type { Length, PanelTheme, Placement } from './theme'

/** A 2D canvas context, in a page or a worker. */
export type PanelContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** The width of one line of text in a CSS `font`, in CSS pixels. `fontSize` is that font's. */
export type Measure = (text: string, font: string, fontSize: number) => number

/** The area that panels are placed in. */
export interface ScreenSize {
  /** CSS pixels. */
  readonly width: number
  /** CSS pixels. A theme's lengths in screen units scale with it. */
  readonly height: number
}

/** What a layout needs. */
export interface LayoutOptions {
  /** Measures text. {@link measureWith} makes one from a canvas. */
  readonly measure: Measure
  /** The panel stays inside it. */
  readonly screen: ScreenSize
  /** Any part of a theme. Default: {@link defaultTheme}. */
  readonly theme?: Partial<PanelTheme>
  /** Where this panel goes. Default: the theme's, which is `'top-right'`. */
  readonly placement?: Placement
  /** This panel's least font size, in CSS pixels. Default: the theme's, which is 12. */
  readonly minFontSize?: Length
  /** Whether titles and labels hold Warcraft's `|cAARRGGBB` and `|r`. Default: `false`. */
  readonly markup?: boolean
}

/** A place on the screen, in CSS pixels from its top left. */
export interface Rectangle {
  /** The left edge. */
  readonly x: number
  /** The top edge. */
  readonly y: number
  /** From 0. */
  readonly width: number
  /** From 0. */
  readonly height: number
}

/** A background, a highlight or a dividing line. */
export interface PanelBox extends Rectangle {
  /** `'#rrggbbaa'`. */
  readonly color: string
  /** The radius of its corners, in CSS pixels. */
  readonly radius: number
  /** `'#rrggbbaa'`. */
  readonly borderColor: string
  /** In CSS pixels, inside the box. 0 for none. */
  readonly borderWidth: number
}

/** Text in one colour. Its rectangle is as wide as it measured, and one line high. */
export interface PanelText extends Rectangle {
  /** Plain text on one line, already cut to fit. */
  readonly text: string
  /** Where its alphabetic baseline is, in CSS pixels from the top of the screen. */
  readonly baseline: number
  /** A CSS `font`. */
  readonly font: string
  /** `'#rrggbbaa'`. */
  readonly color: string
  /** `'#rrggbbaa'`. */
  readonly shadowColor: string
}

/** The square for a row's picture. */
export interface PanelIcon extends Rectangle {
  /** The name that the host gave it. */
  readonly icon: string
}

/** What to paint, as plain data, inside its rectangle. An empty panel has no size. */
export interface Panel extends Rectangle {
  /** Where it was placed. */
  readonly placement: Placement
  /** Painted first, in order. */
  readonly boxes: readonly PanelBox[]
  /** Painted over the boxes. */
  readonly icons: readonly PanelIcon[]
  /** Painted last. */
  readonly texts: readonly PanelText[]
  /** How many dialogs or rows the screen had no room for. */
  readonly omitted: number
}
