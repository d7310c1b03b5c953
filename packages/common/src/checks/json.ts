import { reject } from './errors'
import { withoutNegativeZero } from './numbers'
import { isRecord } from './values'

/** Data that survives `JSON.stringify`. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined }

/**
 * `Value` if it survives `JSON.stringify`. Unlike {@link Json}, it accepts an `interface`. Use it as
 * a constraint: `Tag extends JsonLike<Tag>`.
 */
export type JsonLike<Value> =
  | Json
  | (object & {
      readonly [Key in keyof Value]: Value[Key] extends Json | undefined
        ? Value[Key]
        : Value[Key] extends (...args: never) => unknown
          ? never
          : JsonLike<NonNullable<Value[Key]>> | undefined
    })

/** This limit also stops the copy of data that contains itself. */
const maxDepth = 64

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false
  // Not compared with Object.prototype, which differs between frames.
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/**
 * Returns a deeply frozen copy, which state, events and snapshots can share. It throws on anything
 * that a save would change or lose, and the error gives the path from `name`.
 */
export function copyJson(value: unknown, name: string, depth = 0): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
  if (Number.isFinite(value)) return withoutNegativeZero(value as number)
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
