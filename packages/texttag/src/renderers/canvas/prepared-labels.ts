import { type Color, cssColor } from '@rtskit/common/text'
import type { Font, Fonts } from '../../glyphs/font'
import { layoutLabel, needsLayout, wholePixels } from '../../glyphs/text-layout'
import type { PooledLabel } from '../../pool/pooled-label'
import type { ResolvedStyle } from '../../style/resolve'
import { noShadow } from './context-state'

/** A style in the form that a canvas needs. Distances are device pixels, with y down. */
export interface CanvasStyle {
  readonly style: ResolvedStyle
  readonly font: Font
  /** An opaque colour. Its alpha is in `alpha`, which applies to the whole label. */
  readonly fill: string
  readonly alpha: number
  readonly outline: string
  readonly shadow: string
  readonly shadowX: number
  readonly shadowY: number
  readonly blur: number
}

/** One call of `fillText`. The position is from the label's centre. */
interface CanvasRun {
  readonly text: string
  readonly fill: string
  readonly rtl: boolean
  readonly x: number
  readonly y: number
}

/** How to paint one label. */
export interface PreparedLabel {
  readonly text: string
  readonly canvasStyle: CanvasStyle
  readonly runs: readonly CanvasRun[]
  readonly iconX: number
}

function opaque([r, g, b]: Color): string {
  return cssColor([r, g, b, 255])
}

/** Each label's measurements and colours at one pixel ratio. They are calculated once. */
export class PreparedLabels {
  readonly fonts: Fonts
  readonly #styles = new WeakMap<ResolvedStyle, CanvasStyle>()
  readonly #bySlot: (PreparedLabel | undefined)[] = []

  constructor(fonts: Fonts) {
    this.fonts = fonts
  }

  of(label: PooledLabel): PreparedLabel {
    const { slot, text } = label
    const style = label.style.resolved
    const bySlot = this.#bySlot
    // An array with gaps would be slower to read.
    while (bySlot.length <= slot) bySlot.push(undefined)
    let prepared = bySlot[slot]
    if (prepared?.text !== text || prepared.canvasStyle.style !== style) {
      prepared = this.#prepareLabel(text, this.#styles.get(style) ?? this.#prepareStyle(style))
      bySlot[slot] = prepared
    }
    return prepared
  }

  #prepareLabel(text: string, canvasStyle: CanvasStyle): PreparedLabel {
    const { style, font, fill } = canvasStyle
    if (!needsLayout(text, style)) {
      const x = Math.round(-font.width(text) / 2)
      return {
        text,
        canvasStyle,
        runs: [{ text, fill, rtl: false, x, y: font.baseline }],
        iconX: 0,
      }
    }
    const layout = layoutLabel(text, style, font, this.fonts.ratio)
    const runs = layout.runs.map(({ text, color, rtl, x, y }) => {
      return { text, fill: color ? opaque(color) : fill, rtl, x: Math.round(x), y }
    })
    return { text, canvasStyle, runs, iconX: layout.iconX }
  }

  #prepareStyle(style: ResolvedStyle): CanvasStyle {
    const { color, shadow, outline } = style
    const { ratio } = this.fonts
    const canvasStyle = {
      style,
      font: this.fonts.of(style),
      fill: opaque(color),
      alpha: color[3] / 255,
      outline: outline ? cssColor(outline.color) : noShadow,
      shadow: shadow ? cssColor(shadow.color) : noShadow,
      shadowX: shadow ? wholePixels(shadow.offset.x, ratio) : 0,
      shadowY: shadow ? wholePixels(-shadow.offset.y, ratio) : 0,
      blur: shadow ? shadow.blur * ratio : 0,
    }
    this.#styles.set(style, canvasStyle)
    return canvasStyle
  }
}
