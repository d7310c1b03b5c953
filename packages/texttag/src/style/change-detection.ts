// A host may edit a style object between two spawns. Comparing the object with a flat list of its
// earlier keys and values is much faster than checking and resolving it again.

/** How deep objects lie in a style. The deepest is `shadow.offset`. */
const maxDepth = 2
/** The only arrays in a style are colours. */
const colorLength = 4

/** Adds an object's keys and values to the list. Returns `true` if it is frozen at every depth. */
function listValues(object: object, values: unknown[], depth: number): boolean {
  let frozen = Object.isFrozen(object)
  for (const key in object) {
    const value = (object as Record<string, unknown>)[key]
    values.push(key, value)
    if (typeof value !== 'object' || value === null || depth === maxDepth) continue
    if (Array.isArray(value)) {
      for (let i = 0; i < colorLength; i++) values.push(value[i])
      frozen &&= Object.isFrozen(value)
    } else if (!listValues(value, values, depth + 1)) frozen = false
  }
  return frozen
}

/** Compares an object with the list from `start`. Returns where it ends, or -1 at a difference. */
function matchValues(
  object: object,
  values: readonly unknown[],
  start: number,
  depth: number,
): number {
  let at = start
  for (const key in object) {
    const value = (object as Record<string, unknown>)[key]
    if (values[at++] !== key || values[at++] !== value) return -1
    if (typeof value !== 'object' || value === null || depth === maxDepth) continue
    if (Array.isArray(value)) {
      for (let i = 0; i < colorLength; i++) if (values[at++] !== value[i]) return -1
    } else at = matchValues(value, values, at, depth + 1)
    if (at < 0) return -1
  }
  return at
}

/** Lists what a style holds now. Returns `undefined` if it is frozen and so cannot change. */
export function recordValues(style: object): readonly unknown[] | undefined {
  const values: unknown[] = []
  return listValues(style, values, 0) ? undefined : values
}

/** Whether a style still holds what {@link recordValues} found. */
export function isUnchanged(style: object, values: readonly unknown[] | undefined): boolean {
  return !values || matchValues(style, values, 0, 0) === values.length
}
