import type { CompiledStyle } from '../style/compiled-style'
import { packColor } from '../style/packed-color'

/** The parts of a style that are sent with each label. The rest is sent as a font index. */
export interface SentFields {
  /** A packed colour, with red in the lowest byte. */
  readonly rgba: number
  /** In ms. */
  readonly lifetime: number
  /** In ms. */
  readonly fadeStart: number
  /** Rounded to 32-bit floats. */
  readonly velocityX: number
  readonly velocityY: number
}

export function sentFieldsOf({ source, resolved, lifetime, fadeStart }: CompiledStyle): SentFields {
  return {
    rgba: packColor(resolved.color),
    lifetime: lifetime / 1000,
    // The default is half the lifetime, which may not be whole. It is rounded, and not refused.
    fadeStart: source.fadeStart === undefined ? Math.round(fadeStart / 1000) : fadeStart / 1000,
    velocityX: Math.fround(resolved.velocity.x),
    velocityY: Math.fround(resolved.velocity.y),
  }
}

export function sameSentFields(a: SentFields, b: SentFields): boolean {
  return (
    a.rgba === b.rgba &&
    a.lifetime === b.lifetime &&
    a.fadeStart === b.fadeStart &&
    a.velocityX === b.velocityX &&
    a.velocityY === b.velocityY
  )
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}

/** Equal fields have equal hashes. A hash has 30 bits, because small integers are fast map keys. */
export function hashSentFields(fields: SentFields): number {
  const hash = mix(mix(mix(0, fields.rgba), fields.lifetime), fields.fadeStart)
  // Velocities are scaled up so that fractions of a pixel count.
  return mix(mix(hash, fields.velocityX * 65_536), fields.velocityY * 65_536) >> 2
}
