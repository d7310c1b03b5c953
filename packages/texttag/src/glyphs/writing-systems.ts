import { RecentMap } from '../containers/recent-map'

const rightToLeft =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const letter = /\p{L}/u
const emoji = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u

/**
 * Bidirectional controls, and any script whose letters change shape or order next to each other.
 */
const joinedOrReordered =
  /\p{Bidi_Control}|[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]/u

/** Whether the first letter reads from right to left, or `undefined` if there is no letter. */
export function isRightToLeft(text: string): boolean | undefined {
  const first = letter.exec(text)?.[0]
  return first === undefined ? undefined : rightToLeft.test(first)
}

/** Whether text may hold an emoji, which has colours of its own. */
export function hasEmoji(text: string): boolean {
  return emoji.test(text)
}

/** Splits text into the smallest pieces that look right when each is painted alone. */
export class PieceSplitter {
  readonly #known = new RecentMap<string, readonly string[]>(4096)
  #segmenter: Intl.Segmenter | undefined

  /** A line that reads from right to left stays whole. */
  split(text: string, rtl: boolean): readonly string[] {
    return rtl ? [text] : this.#known.getOrCompute(text, this.#segment)
  }

  readonly #segment = (text: string): readonly string[] => {
    if (joinedOrReordered.test(text)) return [text]
    this.#segmenter ??= new Intl.Segmenter()
    return Array.from(this.#segmenter.segment(text), ({ segment }) => segment)
  }
}

/** The code of `|`, which starts all markup. */
const markupBar = 0x7c

/** Whether a code unit is, by itself, a whole left-to-right glyph of one colour. */
function standsAlone(code: number): boolean {
  // Latin letters and signs, without the control characters.
  if (code < 0x300) return (code >= 0x20 && code < 0x7f) || code >= 0xb0
  // Greek and Cyrillic.
  if (code < 0x3041) return code >= 0x370 && code < 0x483
  const kana = code < 0x3097 || (code >= 0x30a0 && code < 0x3100)
  const ideograph = code >= 0x4e00 && code < 0xa000
  const hangul = code >= 0xac00 && code < 0xd7a4
  return kana || ideograph || hangul
}

/** Whether text is one line of such glyphs, with no markup. Nearly every label is. */
export function isSimple(text: string, markup: boolean): boolean {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (!standsAlone(code) || (markup && code === markupBar)) return false
  }
  return true
}
