import type { Font } from './font'

const asciiEnd = 128
/** East Asian characters start here. They are not kerned, and have too many pairs to remember. */
const kernedEnd = 0x3000

/** The distance from one glyph of a font to the next. Each pair is measured once. */
export class Kerning {
  readonly #font: Font
  /** By the first code, and then by the second. */
  readonly #ascii = new Array<Float32Array | undefined>(asciiEnd).fill(undefined)
  /** By the first code times `kernedEnd`, plus the second, which is below `kernedEnd`. */
  readonly #others = new Map<number, number>()

  constructor(font: Font) {
    this.#font = font
  }

  /** In device pixels. Both arguments are UTF-16 code units; `next` is 0 at the end of the text. */
  advance(code: number, next: number): number {
    if (code < asciiEnd && next < asciiEnd) {
      this.#ascii[code] ??= new Float32Array(asciiEnd)
      const row = this.#ascii[code]
      row[next] ||= this.#measure(code, next)
      return row[next]
    }
    const kernedNext = code < kernedEnd && next < kernedEnd ? next : 0
    const key = code * kernedEnd + kernedNext
    let advance = this.#others.get(key)
    if (advance === undefined) {
      advance = this.#measure(code, kernedNext)
      this.#others.set(key, advance)
    }
    return advance
  }

  #measure(code: number, next: number): number {
    const first = String.fromCharCode(code)
    if (next === 0) return this.#font.width(first)
    const second = String.fromCharCode(next)
    return this.#font.width(first + second) - this.#font.width(second)
  }
}
