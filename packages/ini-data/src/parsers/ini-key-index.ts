const maxProbes = 32

/**
 * Hashes a section and a key, which is the text from `start` to `end`. It ignores letter case, and
 * makes no string if the key is ASCII.
 */
export function hashKey(
  section: number,
  text: string,
  start: number,
  end: number,
  lowered = false,
): number {
  let hash = 0
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at)
    if (code > 127 && !lowered) {
      const lower = text.slice(start, end).toLowerCase()
      return hashKey(section, lower, 0, lower.length, true)
    }
    // Setting bit 32 makes an ASCII letter lower case. The factor is the FNV hash's prime.
    hash = Math.imul(hash ^ (code | 32), 0x01000193)
  }
  return hash ^ section
}

/**
 * A hash table that finds an INI file's entries by section and key. A `Map` needs a lower-case
 * string for every key, which makes parsing much slower (see docs/performance.md).
 */
export class KeyIndex {
  /** Two numbers for each slot: the hash, and the entry's index plus 1. */
  readonly #slots: Int32Array
  readonly #shift: number
  /** Holds the keys that find no free slot, so that many equal hashes cannot slow the table down. */
  readonly #overflow = new Map<string, number>()
  readonly #nameOf: (entry: number) => string

  /** `nameOf` returns an entry's unique name. It is called only when two hashes are equal. */
  constructor(entries: number, nameOf: (entry: number) => string) {
    this.#shift = Math.clz32(2 * entries + 1)
    this.#slots = new Int32Array(2 * (2 ** (32 - this.#shift) + maxProbes))
    this.#nameOf = nameOf
  }

  /** Returns the entry with this hash and name. If there is none, adds `entry` and returns -1. */
  find(hash: number, name: () => string, entry = -1): number {
    const slots = this.#slots
    // Multiplying by 2^32 over the golden ratio spreads similar hashes across the table.
    const first = 2 * (Math.imul(hash, 0x9e3779b1) >>> this.#shift)
    for (let slot = first; slot < first + 2 * maxProbes; slot += 2) {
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
