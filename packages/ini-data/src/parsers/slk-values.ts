/** What a cell holds. */
export type SlkValue = string | number | boolean

const kind = { number: 0, text: 1, other: 2 } as const

/**
 * The values of an SLK file's cells. Text stays as positions in the file until it is asked for. An
 * object for each cell would make the garbage collector's work grow faster than the file.
 */
export class CellValues {
  readonly #text: string
  readonly #kinds: Uint8Array
  readonly #numbers: Float64Array
  /** The same memory as `#numbers`: the start and the end of a text. */
  readonly #ranges: Int32Array
  readonly #others: SlkValue[] = []

  constructor(text: string, capacity: number) {
    this.#text = text
    this.#kinds = new Uint8Array(capacity)
    this.#numbers = new Float64Array(capacity)
    this.#ranges = new Int32Array(this.#numbers.buffer)
  }

  /** Each setter may replace what an earlier call set for that cell. */
  setNumber(cell: number, value: number): void {
    this.#kinds[cell] = kind.number
    this.#numbers[cell] = value
  }

  setText(cell: number, start: number, end: number): void {
    this.#kinds[cell] = kind.text
    this.#ranges[2 * cell] = start
    this.#ranges[2 * cell + 1] = end
  }

  /** Sets any value. Returns `false` for `undefined`, which is an empty cell. */
  set(cell: number, value: SlkValue | undefined): boolean {
    if (value === undefined) return false
    if (typeof value === 'number') this.setNumber(cell, value)
    else {
      this.#kinds[cell] = kind.other
      this.#ranges[2 * cell] = this.#others.push(value) - 1
    }
    return true
  }

  get(cell: number): SlkValue {
    if (this.#kinds[cell] === kind.number) return this.#numbers[cell] as number
    const first = this.#ranges[2 * cell] as number
    if (this.#kinds[cell] === kind.other) return this.#others[first] as SlkValue
    return this.#text.slice(first, this.#ranges[2 * cell + 1])
  }
}
