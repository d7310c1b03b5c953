import { isRecord, reject } from './checks'

/** Data that survives `JSON.stringify`. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined }

/** Also what ends the walk round a cycle. */
const maxDepth = 64

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false
  // Not compared with Object.prototype, which differs between frames.
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/**
 * A deeply frozen copy, which state, events and snapshots can then share. Throws, naming the
 * path from `name`, on anything that a save would change or lose.
 */
export function copyJson(value: unknown, name: string, depth = 0): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
  // Adding 0 turns -0 into 0, as a save does.
  if (Number.isFinite(value)) return (value as number) + 0
  if (depth === maxDepth) reject(name, `nested at most ${maxDepth} deep, with no cycle`, value)
  if (Array.isArray(value)) {
    return Object.freeze(Array.from(value, (item, i) => copyJson(item, `${name}[${i}]`, depth + 1)))
  }
  if (!isPlainObject(value)) reject(name, 'JSON data', value)
  const copy: Record<string, Json> = {}
  for (const key of Object.keys(value)) {
    const item = value[key]
    if (item === undefined) continue
    const copied = copyJson(item, `${name}.${key}`, depth + 1)
    // Assigning this one key would set the prototype.
    if (key === '__proto__') Object.defineProperty(copy, key, { value: copied, enumerable: true })
    else copy[key] = copied
  }
  return Object.freeze(copy)
}
