const longestProbe = 32

/** A hash of part of a text that ignores case, and makes no string unless the text is not ASCII. */
export function hashKey(text: string, start: number, end: number, lowered = false): number {
  let hash = 0
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at)
    if (code > 127 && !lowered) {
      const lower = text.slice(start, end).toLowerCase()
      return hashKey(lower, 0, lower.length, true)
    }
    hash = Math.imul(hash ^ (code | 32), 0x01000193)
  }
  return hash
}

/**
 * Finds an INI file's entries by section and key, ignoring case. Maps of lower-case keys would cost
 * more than the rest of parsing.
 */
export class KeyIndex {
  /** Two numbers a slot: the hash, and the entry's index plus 1. */
  readonly #slots: Int32Array
  readonly #shift: number
  /** Takes what finds no slot, so that keys made to collide cannot slow the table down. */
  readonly #overflow = new Map<string, number>()
  readonly #nameOf: (entry: number) => string

  /** `nameOf` gives what makes an entry unique, and is asked only when two hashes are equal. */
  constructor(entries: number, nameOf: (entry: number) => string) {
    this.#shift = Math.clz32(2 * entries + 1)
    this.#slots = new Int32Array(2 * (2 ** (32 - this.#shift) + longestProbe))
    this.#nameOf = nameOf
  }

  /** The entry that has this hash and name, or -1. If there is none, an `entry` is added. */
  find(hash: number, name: () => string, entry = -1): number {
    const slots = this.#slots
    const first = 2 * (Math.imul(hash, 0x9e3779b1) >>> this.#shift)
    for (let slot = first; slot < first + 2 * longestProbe; slot += 2) {
      const held = (slots[slot + 1] as number) - 1
      if (held < 0) {
        slots[slot] = hash
        slots[slot + 1] = entry + 1
        return -1
      }
      if (slots[slot] === hash && this.#nameOf(held) === name()) return held
    }
    const held = this.#overflow.get(name())
    if (held === undefined && entry >= 0) this.#overflow.set(name(), entry)
    return held ?? -1
  }
}
