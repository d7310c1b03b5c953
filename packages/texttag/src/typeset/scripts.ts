const rightToLeft =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const letter = /\p{L}/u
const pictured = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u

/** Bidirectional controls, and any script whose letters change shape or order in company. */
const shaped =
  /\p{Bidi_Control}|[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]/u

/** The direction of the first letter, or `undefined` if there is none. */
export function isRightToLeft(text: string): boolean | undefined {
  const first = letter.exec(text)?.[0]
  return first === undefined ? undefined : rightToLeft.test(first)
}

/** Whether text may hold an emoji, which has colours of its own. */
export function isPictured(text: string): boolean {
  return pictured.test(text)
}

/** Whether text must be drawn in one piece to look right. */
export function isShaped(text: string): boolean {
  return shaped.test(text)
}

/** Whether a code unit is, by itself, a whole left-to-right glyph of one colour. */
function standsAlone(code: number): boolean {
  if (code < 0x300) return (code >= 0x20 && code < 0x7f) || code >= 0xb0
  if (code < 0x3041) return code >= 0x370 && code < 0x483
  const kana = code < 0x3097 || (code >= 0x30a0 && code < 0x3100)
  return kana || (code >= 0x4e00 && code < 0xa000) || (code >= 0xac00 && code < 0xd7a4)
}

/** Whether text is one line of such glyphs, with no markup: nearly every label. */
export function isSimple(text: string, markup: boolean): boolean {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (!standsAlone(code) || (markup && code === 0x7c)) return false
  }
  return true
}
