import { isRecord, reject } from '@rtskit/common/checks'
import * as presets from '../presets/styles'
import { type CompiledStyle, compileStyle } from '../style/compiled-style'
import { unpackColor } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import type { GainStyles, TextStyle } from '../style/types'
import { hashSentFields, type SentFields, sameSentFields, sentFieldsOf } from './sent-fields'

/** Everything in a style that is not sent with each label. */
type Font = Omit<ResolvedStyle, 'color' | 'lifetime' | 'fadeStart' | 'velocity'>

interface RegisteredFont {
  readonly font: Font
  /** The styles with this font, by `hashSentFields`. A decoded label reuses one that it matches. */
  readonly styles: Map<number, { readonly style: TextStyle; readonly fields: SentFields }[]>
}

function matchingStyle({ styles }: RegisteredFont, fields: SentFields): TextStyle | undefined {
  return styles.get(hashSentFields(fields))?.find((known) => sameSentFields(known.fields, fields))
    ?.style
}

/** The font index is 16 bits. */
const maxFonts = 65_536

function fontOf({ resolved }: CompiledStyle): Font {
  const { color, lifetime, fadeStart, velocity, ...font } = resolved
  return font
}

/**
 * The fonts and styles that both ends of a connection know. A label's colour, lifetime, fade start
 * and velocity are sent with it. The rest of its style is a font, sent as an index into this table.
 * The presets are always in it.
 *
 * @example
 * ```ts
 * import { combat } from '@rtskit/texttag/presets'
 * import { LabelTable } from '@rtskit/texttag/wire'
 *
 * // Give the same table to `encodeLabel` on the server and `decodeLabel` on the client.
 * const table = new LabelTable([{ ...combat, font: 'Cinzel', fontSize: 32 }])
 * ```
 */
export class LabelTable {
  readonly #fonts: RegisteredFont[] = []
  readonly #indexByKey = new Map<string, number>()
  /** A number for each animation function, which stands for it in a font's key. */
  readonly #animations = new Map<unknown, number>()
  readonly #indexes = new WeakMap<CompiledStyle, number>()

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
    // The order sets the font indexes, which are part of the format: gold is 0 and combat is 1.
    const { gold, combat, ...others } = presets
    for (const style of [gold, combat, ...Object.values(others), ...own]) this.#register(style)
  }

  /** @internal The index of a style's font, or -1 if it is not in the table. */
  indexOf(compiled: CompiledStyle): number {
    let index = this.#indexes.get(compiled)
    if (index === undefined) {
      index = this.#indexByKey.get(this.#keyOf(fontOf(compiled))) ?? -1
      if (index >= 0) this.#indexes.set(compiled, index)
    }
    return index
  }

  /** @internal The style of a received label, unless its font is unknown. */
  styleOf(index: number, fields: SentFields): TextStyle | undefined {
    const registered = this.#fonts[index]
    if (!registered) return undefined
    const known = matchingStyle(registered, fields)
    if (known) return known
    const { rgba, lifetime, fadeStart, velocityX: x, velocityY: y } = fields
    return { ...registered.font, color: unpackColor(rgba), lifetime, fadeStart, velocity: { x, y } }
  }

  /** Two fonts have the same key only if they look the same. */
  #keyOf(font: Font): string {
    return `${this.#animations.get(font.animation)} ${JSON.stringify(font)}`
  }

  #register(style: TextStyle): void {
    const compiled = compileStyle(style)
    const registered = this.#fonts[this.indexOf(compiled)] ?? this.#addFont(fontOf(compiled))
    const fields = sentFieldsOf(compiled)
    if (matchingStyle(registered, fields)) return
    const hash = hashSentFields(fields)
    registered.styles.set(hash, [...(registered.styles.get(hash) ?? []), { style, fields }])
  }

  #addFont(font: Font): RegisteredFont {
    if (this.#fonts.length === maxFonts) {
      throw new RangeError(`A label table holds at most ${maxFonts} fonts`)
    }
    const animations = this.#animations
    if (!animations.has(font.animation)) animations.set(font.animation, animations.size)
    const registered = { font, styles: new Map() }
    this.#indexByKey.set(this.#keyOf(font), this.#fonts.length)
    this.#fonts.push(registered)
    return registered
  }
}
