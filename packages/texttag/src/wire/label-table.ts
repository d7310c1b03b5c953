import { isRecord, reject } from '@rtskit/common'
import * as presets from '../presets/styles'
import { type Look, lookOf } from '../style/look'
import type { ResolvedStyle } from '../style/resolve'
import type { GainStyles, TextStyle } from '../style/types'
import { type Carried, carriedBy, hashCarried, sameCarried } from './carried'

/** Everything in a style that does not travel with a label. */
type Font = Omit<ResolvedStyle, 'color' | 'lifetime' | 'fadeStart' | 'velocity'>

interface Registered {
  readonly font: Font
  /** The styles with this font, by `hashCarried`. A decoded label reuses one that it matches. */
  readonly styles: Map<number, { readonly style: TextStyle; readonly carried: Carried }[]>
}

function matchingStyle({ styles }: Registered, carried: Carried): TextStyle | undefined {
  return styles.get(hashCarried(carried))?.find((known) => sameCarried(known.carried, carried))
    ?.style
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
  readonly #indexByKey = new Map<string, number>()
  /** A number for each animation function, which stands for it in a font's key. */
  readonly #animations = new Map<unknown, number>()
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
      index = this.#indexByKey.get(this.#keyOf(fontOf(look))) ?? -1
      if (index >= 0) this.#indexes.set(look, index)
    }
    return index
  }

  /** @internal The style of a received label, unless its font is unknown. */
  styleOf(index: number, carried: Carried): TextStyle | undefined {
    const registered = this.#fonts[index]
    if (!registered) return undefined
    const known = matchingStyle(registered, carried)
    if (known) return known
    const { rgba, lifetime, fadeStart, x, y } = carried
    const color = [rgba & 255, (rgba >>> 8) & 255, (rgba >>> 16) & 255, rgba >>> 24] as const
    return { ...registered.font, color, lifetime, fadeStart, velocity: { x, y } }
  }

  /** Two fonts have the same key only if they look the same. */
  #keyOf(font: Font): string {
    return `${this.#animations.get(font.animation)} ${JSON.stringify(font)}`
  }

  #register(style: TextStyle): void {
    const look = lookOf(style)
    const registered = this.#fonts[this.indexOf(look)] ?? this.#addFont(fontOf(look))
    const carried = carriedBy(look)
    if (matchingStyle(registered, carried)) return
    const hash = hashCarried(carried)
    registered.styles.set(hash, [...(registered.styles.get(hash) ?? []), { style, carried }])
  }

  #addFont(font: Font): Registered {
    if (this.#fonts.length === mostFonts) {
      throw new RangeError(`A label table holds at most ${mostFonts} fonts`)
    }
    const animations = this.#animations
    if (!animations.has(font.animation)) animations.set(font.animation, animations.size)
    const registered = { font, styles: new Map() }
    this.#indexByKey.set(this.#keyOf(font), this.#fonts.length)
    this.#fonts.push(registered)
    return registered
  }
}
