import { floorMicros } from '@rtskit/common/time'
import { isUnchanged, recordValues } from './change-detection'
import { type Curve, curveOf } from './curves'
import { type ResolvedStyle, resolveStyle } from './resolve'
import type { TextStyle } from './types'

/** What a style said when it was read, in the form that each frame needs. Labels share it. */
export interface CompiledStyle {
  /** Counts up and wraps around. A renderer uses it as an index into a small cache. */
  readonly serial: number
  /** The host's own object. */
  readonly source: TextStyle
  /** What `source` held when it was read. */
  readonly sourceValues: readonly unknown[] | undefined
  readonly resolved: ResolvedStyle
  readonly curve: Curve | undefined
  /** In µs. */
  readonly lifetime: number
  /** In µs, and at most the lifetime. */
  readonly fadeStart: number
}

const compiledStyles = /* @__PURE__ */ new WeakMap<TextStyle, CompiledStyle>()
let compiledCount = 0

/** Checks and reads a style. An object is read again only if it has changed. */
export function compileStyle(source: TextStyle): CompiledStyle {
  const known = compiledStyles.get(source)
  if (known && isUnchanged(source, known.sourceValues)) return known
  const resolved = resolveStyle(source)
  const compiled: CompiledStyle = {
    serial: compiledCount++ & 0xffff,
    source,
    sourceValues: recordValues(source),
    resolved,
    curve: curveOf(resolved.animation),
    lifetime: floorMicros(resolved.lifetime * 1000),
    fadeStart: floorMicros(Math.min(resolved.fadeStart, resolved.lifetime) * 1000),
  }
  compiledStyles.set(source, compiled)
  return compiled
}
