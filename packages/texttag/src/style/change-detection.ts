// A host may edit a style object between two spawns. Comparing the object with a flat list of its
// earlier keys and values is much faster than checking and resolving it again.

/** How deep objects lie in a style. The deepest are `shadow.offset` and a gradient's colours. */
const maxDepth = 2

/** Adds what an object or an array holds to the list. Returns `true` if all of it is frozen. */
function listValues(object: object, values: unknown[], depth: number): boolean {
  let frozen = Object.isFrozen(object)
  const add = (value: unknown): void => {
    values.push(value)
    if (hasParts(value, depth) && !listValues(value, values, depth + 1)) frozen = false
  }
  if (Array.isArray(object)) for (const value of object) add(value)
  else {
    for (const key in object) {
      values.push(key)
      add((object as Record<string, unknown>)[key])
    }
  }
  return frozen
}

function hasParts(value: unknown, depth: number): value is object {
  return typeof value === 'object' && value !== null && depth < maxDepth
}

/** Compares an object with the list from `start`. Returns where it ends, or -1 at a difference. */
function matchValues(
  object: object,
  values: readonly unknown[],
  start: number,
  depth: number,
): number {
  let at = start
  if (Array.isArray(object)) {
    for (let i = 0; i < object.length && at >= 0; i++) {
      const value = object[i]
      if (values[at++] !== value) return -1
      if (hasParts(value, depth)) at = matchValues(value, values, at, depth + 1)
    }
    return at
  }
  for (const key in object) {
    const value = (object as Record<string, unknown>)[key]
    if (values[at++] !== key || values[at++] !== value) return -1
    if (hasParts(value, depth)) at = matchValues(value, values, at, depth + 1)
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
