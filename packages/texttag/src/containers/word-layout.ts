/** One field of a record: its type, and how many 32-bit words it takes. */
export type FieldType = readonly [type: 'float' | 'uint', words: number]

/** Where the fields of a record lie in a typed array of 32-bit words. */
export interface WordLayout<Name extends string = string> {
  readonly types: Readonly<Record<Name, FieldType>>
  /** The first word of each field, counted from the start of the record. */
  readonly offsets: Readonly<Record<Name, number>>
  /** Words in a record. It is a multiple of four, because a GPU reads four words at a time. */
  readonly size: number
}

/** Places fields one after another. Code and shaders then find each field by its name. */
export function defineLayout<Name extends string>(
  types: Record<Name, FieldType>,
): WordLayout<Name> {
  const offsets = {} as Record<Name, number>
  let end = 0
  for (const name in types) {
    const [, words] = types[name]
    offsets[name] = end
    end += words
  }
  return { types, offsets, size: Math.ceil(end / 4) * 4 }
}

/** Joins two 32-bit hashes into 53 bits, so that two records almost never share one by chance. */
export function hashWords(words: ArrayLike<number>, count = words.length): number {
  let low = 0
  let high = 0
  for (let i = 0; i < count; i++) {
    const word = words[i] as number
    low = Math.imul(low ^ word ^ (low >>> 15), 0x85ebca6b)
    high = Math.imul(high ^ word ^ (high >>> 13), 0xc2b2ae35)
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0)
}

/** Two 16-bit whole numbers in one word, with `x` in the low half. */
export function packPair(x: number, y: number): number {
  return (x & 0xffff) | (y << 16)
}

/** The signed halves of a packed pair. */
export const pairX = (pair: number): number => (pair << 16) >> 16
export const pairY = (pair: number): number => pair >> 16

/** The packed pair that has the x of one pair and the y of another. */
export function mixPairs(forX: number, forY: number): number {
  return (forX & 0xffff) | (forY & ~0xffff)
}
