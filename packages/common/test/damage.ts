const retyped = (value) => (typeof value === 'boolean' ? 'yes' : true)

/**
 * Every copy of a snapshot with one field removed or one value retyped, with its dotted path.
 * Fields named in `opaque`, such as a host's tag, may hold anything and are only removed.
 */
export function* damagedCopies(snapshot, opaque = ['tag'], path = []) {
  const at = (root) => path.reduce((node, key) => node[key], root)
  const node = at(snapshot)
  if (typeof node !== 'object' || node === null) return
  for (const key of Object.keys(node)) {
    const damage = (how, change) => {
      const copy = structuredClone(snapshot)
      change(at(copy))
      return { how, path: [...path, key].join('.'), copy }
    }
    if (!Array.isArray(node)) yield damage('removed', (parent) => delete parent[key])
    if (opaque.includes(key)) continue
    yield damage('retyped', (parent) => Object.assign(parent, { [key]: retyped(parent[key]) }))
    yield* damagedCopies(snapshot, opaque, [...path, key])
  }
}

/** A copy of a snapshot with another value at a dotted path. */
export function withValue(snapshot, path, value) {
  const copy = structuredClone(snapshot)
  const keys = path.split('.')
  const last = keys.pop()
  keys.reduce((node, key) => node[key], copy)[last] = value
  return copy
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value))
