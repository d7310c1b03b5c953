/** A kind of value. `'object'` leaves out arrays and `null`. */
export type ValueKind = 'number' | 'string' | 'boolean' | 'function' | 'array' | 'object'

/** Every key of `Shape`, with the kinds of value that it can hold. */
export type KnownKeys<Shape = Record<string, unknown>> = {
  readonly [Key in keyof Shape]-?: ValueKind | readonly ValueKind[]
}

/** For each table of known keys: the keys that each plain spelling may stand for. */
let spellingsByTable: WeakMap<object, Map<string, string[]>> | undefined

/**
 * Throws if `given` has a key that looks like a mistake for a known key that it lacks: the two
 * differ only by case, underscores or a plural, and the value is of the right kind. Any other key
 * is the game's own. `known` must be a constant, because its spellings are worked out once.
 */
export function checkSpelling(given: object, known: KnownKeys, name: string): void {
  for (const key in given) {
    if (known[key] === undefined)
      checkUnknownKey(given as Record<string, unknown>, key, known, name)
  }
}

function checkUnknownKey(
  given: Record<string, unknown>,
  key: string,
  known: KnownKeys,
  name: string,
): void {
  const meant = spellingsOf(known)
    .get(key.toLowerCase().replaceAll('_', ''))
    ?.find((other) => given[other] === undefined && isOfKind(given[key], known[other]))
  if (meant !== undefined) {
    throw new TypeError(`${name} has the unknown key "${key}". Did you mean "${meant}"?`)
  }
}

function isOfKind(value: unknown, kinds: KnownKeys[string] | undefined): boolean {
  const kind = Array.isArray(value) ? 'array' : typeof value
  return value !== null && [kinds].flat().includes(kind as ValueKind)
}

function spellingsOf(known: KnownKeys): Map<string, string[]> {
  spellingsByTable ??= new WeakMap()
  let spellings = spellingsByTable.get(known)
  if (spellings) return spellings
  spellings = new Map()
  for (const key of Object.keys(known)) {
    for (const spelling of plainSpellings(key)) {
      spellings.set(spelling, [...(spellings.get(spelling) ?? []), key])
    }
  }
  spellingsByTable.set(known, spellings)
  return spellings
}

/** A camel-case key in lower case, with each of its words both singular and plural. */
function plainSpellings(key: string): string[] {
  return key
    .split(/(?=[A-Z])/)
    .map((word) => wordForms(word.toLowerCase()))
    .reduce((starts, forms) => starts.flatMap((start) => forms.map((form) => start + form)))
}

function wordForms(word: string): string[] {
  // Otherwise `xs` would count as a mistake for `x`.
  if (word.length === 1) return [word]
  const plurals = [`${word}s`, word.replace(/(s|x|ch|sh|o)$/, '$1es'), word.replace(/y$/, 'ies')]
  const singulars = [
    word.replace(/s$/, ''),
    word.replace(/(s|x|ch|sh|o)es$/, '$1'),
    word.replace(/ies$/, 'y'),
  ]
  return [...new Set([word, ...plurals, ...singulars])]
}
