import { isRecord, reject, sameData } from '@rtskit/common'
import * as presets from '../presets/styles'
import { type Look, lookOf } from '../style/look'
import type { ResolvedStyle } from '../style/resolve'
import type { GainStyles, TextStyle } from '../style/types'
import { type Carried, carriedBy, sameCarried } from './carried'

/** Everything in a style that does not travel with a label. */
type Font = Omit<ResolvedStyle, 'color' | 'lifetime' | 'fadeStart' | 'velocity'>

interface Registered {
  readonly font: Font
  /** The styles with this font, which a decoded label reuses when it matches one. */
  readonly styles: { readonly style: TextStyle; readonly carried: Carried }[]
}

/** The font index is 16 bits. */
const mostFonts = 65_536

function fontOf({ style }: Look): Font {
  const { color, lifetime, fadeStart, velocity, ...font } = style
  return font
}

/**
 * The fonts and styles that both ends of a connection know. A label's colour, lifetime, fade start
 * and velocity travel with it; the rest of its style is a font, sent as an index into this table.
 * The presets are always in it.
 *
 * @example
 * ```ts
 * const table = new LabelTable([{ ...combat, font: 'Cinzel', fontSize: 32 }])
 * decodeLabel(encodeLabel(label, table), table)
 * ```
 */
export class LabelTable {
  readonly #fonts: Registered[] = []
  readonly #indexes = new WeakMap<Look, number>()

  /**
   * Give both ends the same styles: a list in the same order, or a record with the same names,
   * such as `gainLabel` takes.
   */
  constructor(styles: readonly TextStyle[] | GainStyles = []) {
    if (!Array.isArray(styles) && !isRecord(styles)) reject('styles', 'a list or a record', styles)
    const named = styles as GainStyles
    const own = Array.isArray(styles)
      ? styles
      : Object.keys(named)
          .sort()
          .flatMap((name) => named[name] ?? [])
    const { gold, combat, ...others } = presets
    for (const style of [gold, combat, ...Object.values(others), ...own]) this.#register(style)
  }

  /** @internal The index of a look's font, or -1. */
  indexOf(look: Look): number {
    let index = this.#indexes.get(look)
    if (index === undefined) {
      const font = fontOf(look)
      index = this.#fonts.findIndex((registered) => sameData(registered.font, font))
      if (index >= 0) this.#indexes.set(look, index)
    }
    return index
  }

  /** @internal The style of a received label, unless its font is unknown. */
  styleOf(index: number, carried: Carried): TextStyle | undefined {
    const registered = this.#fonts[index]
    if (!registered) return undefined
    for (const known of registered.styles) {
      if (sameCarried(known.carried, carried)) return known.style
    }
    const { rgba, lifetime, fadeStart, x, y } = carried
    const color = [rgba & 255, (rgba >>> 8) & 255, (rgba >>> 16) & 255, rgba >>> 24] as const
    return { ...registered.font, color, lifetime, fadeStart, velocity: { x, y } }
  }

  #register(style: TextStyle): void {
    const look = lookOf(style)
    let registered = this.#fonts[this.indexOf(look)]
    if (!registered) {
      if (this.#fonts.length === mostFonts) {
        throw new RangeError(`A label table holds at most ${mostFonts} fonts`)
      }
      registered = { font: fontOf(look), styles: [] }
      this.#fonts.push(registered)
    }
    registered.styles.push({ style, carried: carriedBy(look) })
  }
}
