import { MathUtils } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

const perlin = new ImprovedNoise()

/** From 0 to 1, and always the same for the same whole numbers. */
export function scatter(place: number, purpose: number): number {
  return MathUtils.seededRandom(place * 7919 + purpose * 104_729 + 1)
}

/** From 0 to 1, changing smoothly over about `span` world units. */
export function drift(x: number, y: number, span: number): number {
  return MathUtils.clamp(0.5 + perlin.noise(x / span, y / span, span + 0.5), 0, 1)
}
