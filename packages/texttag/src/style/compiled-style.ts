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
  /** What `source` held when it was read. It is listed only for a style that is remembered. */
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

/**
 * Remembering a style costs more than reading it, and is wasted on an object that is used once. So
 * about one read in 32 is remembered, which soon catches every object that is reused. The hash
 * keeps a repeating pattern of styles from always missing the same one.
 */
function isWorthRemembering(serial: number): boolean {
  return Math.imul(serial, 0x9e3779b1) >>> 27 === 0
}

/** Checks and reads a style. An object that is reused is read again only if it has changed. */
export function compileStyle(source: TextStyle): CompiledStyle {
  const known = compiledStyles.get(source)
  if (known && isUnchanged(source, known.sourceValues)) return known
  const resolved = resolveStyle(source)
  const serial = compiledCount++ & 0xffff
  const remembers = known !== undefined || isWorthRemembering(serial)
  const compiled: CompiledStyle = {
    serial,
    source,
    sourceValues: remembers ? recordValues(source) : undefined,
    resolved,
    curve: curveOf(resolved.animation),
    lifetime: floorMicros(resolved.lifetime * 1000),
    fadeStart: floorMicros(Math.min(resolved.fadeStart, resolved.lifetime) * 1000),
  }
  if (remembers) compiledStyles.set(source, compiled)
  return compiled
}
