import { show, withoutNegativeZero } from '@rtskit/common/checks'
import type { Cell, Format } from './table'

type Mark = '.' | ','

const plain = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i
/** The groups are the mark between thousands, and the decimal mark. */
const grouped = /^[-+]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$/
/** `1,500` or `1.500`: the mark may separate thousands or decimals. */
const twoReadings = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/

/** Reads the usual cell, which is digits with one or two decimals at most, without a pattern. */
function simpleNumber(text: string, allowsComma: boolean): number | undefined {
  const { length } = text
  let digits = 0
  let scale = 1
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at)
    const isMark = code === 46 || (code === 44 && allowsComma)
    if (code >= 48 && code <= 57) digits = digits * 10 + code - 48
    else if (isMark && scale === 1 && (at === length - 2 || at === length - 3)) {
      scale = at === length - 2 ? 10 : 100
    } else return undefined
  }
  return length > 0 && length < 16 ? digits / scale : undefined
}

/** Rewrites full-width digits, a typeset minus, and the brackets that accounts use for a minus. */
function inAscii(text: string): string {
  if (!/[−–(０-９]/.test(text)) return text
  return text
    .replace(/[－．０-９]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[−–]|^\((.*)\)$/, '-$1')
}

/** The decimal mark that a number proves its file to use. */
function markShownBy(text: string): Mark | undefined {
  if (twoReadings.test(text)) return undefined
  if (plain.test(text)) return /[.,]/.exec(text)?.[0] as Mark | undefined
  return grouped.exec(text)?.[2] as Mark | undefined
}

/**
 * What a column holds. A `'whole'` column has no decimals, so `1,500` there is usually 1500. A
 * `'time'` is written with three decimals often enough that other cells cannot settle `1,500`.
 */
export type NumberKind = 'whole' | 'decimal' | 'time'

/** Reads the numbers of one file, which may use a decimal point or a decimal comma. */
export class NumberReader {
  readonly #format: Format
  readonly #samples: (withOwn: boolean) => Iterable<string>
  #shown: { readonly mark: Mark | undefined } | undefined

  /** `samples` gives the cells of the catalog's number columns and, if asked, the game's own. */
  constructor(format: Format, samples: (withOwn: boolean) => Iterable<string>) {
    this.#format = format
    this.#samples = samples
  }

  /** Whether `1,2` in one of the game's own columns may well be a list. */
  get #hasCommaLists(): boolean {
    return this.#format !== 'semicolons' && this.#format !== 'tabs'
  }

  /** The one decimal mark that the file's other numbers have. Few files need this search. */
  get #shownMark(): Mark | undefined {
    if (!this.#shown) {
      const marks = new Set<Mark | undefined>()
      for (const text of this.#samples(!this.#hasCommaLists)) marks.add(markShownBy(text))
      marks.delete(undefined)
      this.#shown = { mark: marks.size === 1 ? [...marks][0] : undefined }
    }
    return this.#shown.mark
  }

  /** Returns `undefined` if the text is not a number, and throws if it could be two. */
  read(written: string, kind: NumberKind, cell: Cell): number | undefined {
    const simple = simpleNumber(written, true)
    if (simple !== undefined) return simple
    const text = inAscii(written)
    let digits: string | undefined
    const mark = twoReadings.exec(text)?.[1]
    if (mark) digits = text.replace(mark, this.#isDecimal(mark, text, kind, cell) ? '.' : '')
    else if (plain.test(text)) digits = text.replace(',', '.')
    else {
      const separator = grouped.exec(text)?.[1]
      digits = separator && text.replaceAll(separator, '').replace(',', '.')
    }
    // Adding 0 turns -0 into 0.
    const number = withoutNegativeZero(Number(digits))
    return Number.isFinite(number) ? number : undefined
  }

  /** A cell of the game's own column. Codes such as `007`, and lists such as `1,2`, stay text. */
  readOwn(text: string, cell: Cell): number | string {
    const isCode = text[0] === '0' && text.length > 1
    const simple = isCode ? undefined : simpleNumber(text, !this.#hasCommaLists)
    if (simple !== undefined) return simple
    if (!/^(?!0\d|\d{16})[-+−–.,\d０-９]/.test(text)) return text
    const mayBeList = this.#hasCommaLists && text.includes(',') && !grouped.test(text)
    if (mayBeList && this.#shownMark !== ',') return text
    return this.read(text, 'decimal', cell) ?? text
  }

  #isDecimal(mark: string, text: string, kind: NumberKind, cell: Cell): boolean {
    const shown = this.#shownMark
    const usual = shown ?? (this.#format === 'semicolons' ? ',' : '.')
    if (kind === 'whole') {
      if (mark !== usual) return false
    } else if (mark === '.' && usual === '.') return true
    else if (shown && kind !== 'time') return mark === shown
    const asDecimal = kind === 'whole' ? Number(text.replace(mark, '.')) : `${text}0`
    return cell.fail(
      `has ${show(text)}, whose "${mark}" may mark thousands or decimals; write ${text.replace(mark, '')} or ${asDecimal}`,
    )
  }
}
