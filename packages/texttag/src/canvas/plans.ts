import { type Color, cssColor } from '@rtskit/common'
import type { Entry } from '../pool/entry'
import type { ResolvedStyle } from '../style/resolve'
import type { Font, Fonts } from '../typeset/font'
import { layoutLabel, wholePixels } from '../typeset/layout'
import { isSimple } from '../typeset/scripts'
import { clear } from './pen'

/** A style as a canvas takes it. Distances are device pixels, with y down. */
export interface Paints {
  readonly style: ResolvedStyle
  readonly font: Font
  /** Opaque. The colour's own alpha is `alpha`, which applies to the whole label. */
  readonly fill: string
  readonly alpha: number
  readonly outline: string
  readonly shadow: string
  readonly shadowX: number
  readonly shadowY: number
  readonly blur: number
}

/** One call of `fillText`, from the label's centre. */
interface Stroke {
  readonly text: string
  readonly fill: string
  readonly rtl: boolean
  readonly x: number
  readonly y: number
}

/** How to paint one label. */
export interface Plan {
  readonly text: string
  readonly paints: Paints
  readonly strokes: readonly Stroke[]
  readonly iconX: number
}

function opaque([r, g, b]: Color): string {
  return cssColor([r, g, b, 255])
}

/** Each label's measurements and colours, worked out once, at one pixel ratio. */
export class Plans {
  readonly fonts: Fonts
  readonly #paints = new WeakMap<ResolvedStyle, Paints>()
  readonly #bySlot: (Plan | undefined)[] = []

  constructor(fonts: Fonts) {
    this.fonts = fonts
  }

  of({ slot, text, look: { style } }: Entry): Plan {
    const bySlot = this.#bySlot
    // Filled in order, which keeps the array dense.
    while (bySlot.length <= slot) bySlot.push(undefined)
    let plan = bySlot[slot]
    if (plan?.text !== text || plan.paints.style !== style) {
      plan = bySlot[slot] = this.#plan(text, this.#paints.get(style) ?? this.#mix(style))
    }
    return plan
  }

  #plan(text: string, paints: Paints): Plan {
    const { style, font, fill } = paints
    if (!style.icon && isSimple(text, style.markup)) {
      const x = Math.round(-font.width(text) / 2)
      return { text, paints, strokes: [{ text, fill, rtl: false, x, y: font.baseline }], iconX: 0 }
    }
    const { runs, iconX } = layoutLabel(text, style, font, this.fonts.ratio)
    const strokes = runs.map(({ text, color, rtl, x, y }) => {
      return { text, fill: color ? opaque(color) : fill, rtl, x: Math.round(x), y }
    })
    return { text, paints, strokes, iconX }
  }

  #mix(style: ResolvedStyle): Paints {
    const { color, shadow, outline } = style
    const { ratio } = this.fonts
    const paints = {
      style,
      font: this.fonts.of(style),
      fill: opaque(color),
      alpha: color[3] / 255,
      outline: outline ? cssColor(outline.color) : clear,
      shadow: shadow ? cssColor(shadow.color) : clear,
      shadowX: shadow ? wholePixels(shadow.offset.x, ratio) : 0,
      shadowY: shadow ? wholePixels(-shadow.offset.y, ratio) : 0,
      blur: shadow ? shadow.blur * ratio : 0,
    }
    this.#paints.set(style, paints)
    return paints
  }
}
