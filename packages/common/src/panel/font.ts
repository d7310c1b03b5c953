import { checkNonNegative } from '../checks'
import { tolerance } from './placement'
import type { Measure } from './types'

/** A part of a line that has one CSS colour. */
export interface Span {
  readonly text: string
  readonly color: string
}

/** A span and its width in CSS pixels. */
export interface MeasuredSpan extends Span {
  readonly width: number
}

/** Measured text, ready to be placed. */
export interface Line {
  readonly font: Font
  readonly spans: readonly MeasuredSpan[]
  readonly width: number
}

const ellipsis = '…'
const lineBreaks = /[\t-\r\u2028\u2029]/g

/** More UTF-16 units than any screen can show in a line. The rest is never measured. */
const maxLineLength = 4096

let graphemes: Intl.Segmenter | undefined

/** A font at one size, which measures lines and cuts them to fit. Lengths are CSS pixels. */
export class Font {
  /** A CSS `font`. */
  readonly css: string
  readonly size: number
  readonly lineHeight: number
  readonly #measure: Measure

  constructor(measure: Measure, css: string, size: number, lineHeight: number) {
    this.#measure = measure
    this.css = css
    this.size = size
    this.lineHeight = lineHeight
  }

  width(text: string): number {
    const width = this.#measure(text, this.css, this.size)
    checkNonNegative(width, 'the result of measure')
    return width
  }

  /** The least space between a text and the number beside it. */
  wideSpace(): number {
    return this.width('    ')
  }

  /** Measures spans as one line. Line breaks become spaces. */
  measureLine(spans: readonly Span[]): Line {
    const measured: MeasuredSpan[] = []
    let room = maxLineLength
    for (const { text, color } of spans) {
      const kept = text.slice(0, room).replace(lineBreaks, ' ')
      room -= kept.length
      if (kept) measured.push({ text: kept, color, width: this.width(kept) })
    }
    return this.join(measured)
  }

  /** Returns the line if it fits in `room`, and otherwise its start followed by an ellipsis. */
  fit(line: Line, room: number): Line {
    if (line.width <= room + tolerance) return line
    const spans: MeasuredSpan[] = []
    const reserve = this.width(ellipsis)
    let left = room
    for (const span of line.spans) {
      if (span.width + reserve > left) {
        if (reserve <= left) spans.push(this.#cut(span, left))
        break
      }
      spans.push(span)
      left -= span.width
    }
    return this.join(spans)
  }

  /** Cuts between whole characters, so that no emoji or accent is split. */
  #cut({ text, color }: Span, room: number): MeasuredSpan {
    graphemes ??= new Intl.Segmenter()
    const segments = graphemes.segment(text)
    const cutAt = (end: number): string =>
      text.slice(0, segments.containing(end)?.index).trimEnd() + ellipsis
    let fits = 0
    for (let tooLong = text.length; tooLong - fits > 1; ) {
      const middle = (fits + tooLong) >>> 1
      if (this.width(cutAt(middle)) <= room) fits = middle
      else tooLong = middle
    }
    const cut = cutAt(fits)
    return { text: cut, color, width: this.width(cut) }
  }

  /** Puts measured spans on one line. */
  join(spans: readonly MeasuredSpan[]): Line {
    return { font: this, spans, width: spans.reduce((sum, span) => sum + span.width, 0) }
  }
}
