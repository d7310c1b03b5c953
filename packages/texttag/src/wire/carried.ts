import type { Look } from '../style/look'
import { packColor } from '../style/packed-color'

/** The parts of a style that travel with each label. */
export interface Carried {
  /** Red in the lowest byte. */
  readonly rgba: number
  /** In ms. */
  readonly lifetime: number
  /** In ms. */
  readonly fadeStart: number
  /** The velocity, as 32-bit floats. */
  readonly x: number
  readonly y: number
}

export function carriedBy({ source, style, lifetime, fadeStart }: Look): Carried {
  return {
    rgba: packColor(style.color),
    lifetime: lifetime / 1000,
    // Half of an odd lifetime, the default, is no fault of the caller's.
    fadeStart: source.fadeStart === undefined ? Math.round(fadeStart / 1000) : fadeStart / 1000,
    x: Math.fround(style.velocity.x),
    y: Math.fround(style.velocity.y),
  }
}

export function sameCarried(a: Carried, b: Carried): boolean {
  return (
    a.rgba === b.rgba &&
    a.lifetime === b.lifetime &&
    a.fadeStart === b.fadeStart &&
    a.x === b.x &&
    a.y === b.y
  )
}

/** A 30-bit hash, which is the same for values that {@link sameCarried} finds equal. */
export function hashCarried({ rgba, lifetime, fadeStart, x, y }: Carried): number {
  // Velocities are scaled so that fractions of a pixel count.
  return mix(mix(mix(mix(mix(0, rgba), lifetime), fadeStart), x * 65_536), y * 65_536) >> 2
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}
