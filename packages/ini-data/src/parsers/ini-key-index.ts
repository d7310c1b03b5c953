const maxProbes = 32

/**
 * Hashes a key, which is the text from `start` to `end`. It ignores letter case, and
 * makes no string if the key is ASCII.
 */
export function hashKey(text: string, start: number, end: number, lowered = false): number {
  let hash = 0
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at)
    if (code > 127 && !lowered) {
      const lower = text.slice(start, end).toLowerCase()
      return hashKey(lower, 0, lower.length, true)
    }
    // Setting bit 32 makes an ASCII letter lower case. The factor is the FNV hash's prime.
    hash = Math.imul(hash ^ (code | 32), 0x01000193)
  }
  return hash
}

/**
 * A hash table that finds an INI file's entries by section and key. A `Map` needs a lower-case
 * string for every key, which makes parsing much slower (see docs/performance.md). Each section has
 * its own part of the table, so that its slots stay in the processor's cache while it is read.
 */
export class KeyIndex {
  /** Two numbers for each slot: the hash, and the entry's index plus 1. */
  readonly #slots: Int32Array
  /** The first slot of each section, and then the end of the last. */
  readonly #starts: Int32Array
  /** Holds the keys that find no free slot, so that many equal hashes cannot slow the table down. */
  readonly #overflow = new Map<string, number>()
  readonly #nameOf: (entry: number) => string

  /**
   * `sizes` has the number of entries in each section. `nameOf` returns an entry's unique name, and
   * is called only when two hashes are equal.
   */
  constructor(sizes: readonly number[], nameOf: (entry: number) => string) {
    this.#starts = new Int32Array(sizes.length + 1)
    let end = 0
    for (const [section, size] of sizes.entries()) {
      end += 2 * size + 1
      this.#starts[section + 1] = end
    }
    this.#slots = new Int32Array(2 * end)
    this.#nameOf = nameOf
  }

  /** Returns the entry with this hash and name. If there is none, adds `entry` and returns -1. */
  find(section: number, hash: number, name: () => string, entry = -1): number {
    const slots = this.#slots
    const start = this.#starts[section] as number
    const size = (this.#starts[section + 1] as number) - start
    // Multiplying by 2^32 over the golden ratio spreads similar hashes across the section's slots.
    let at = ((Math.imul(hash, 0x9e3779b1) >>> 0) * size * 2 ** -32) | 0
    for (let left = maxProbes; left > 0; left--, at = at + 1 < size ? at + 1 : 0) {
      const slot = 2 * (start + at)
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
