import { reject } from '@rtskit/common/checks'
import type { AnimationCurve, Pose } from './types'

/** From 0 to 1: fast at first, and then slowing to a stop. */
export const easeOut = (t: number): number => t * (2 - t)

/** Grows quickly, shrinks to its normal size, and then moves and fades. */
function pop(progress: number): Pose {
  if (progress < 0.1) return { scale: 0.5 + 0.7 * easeOut(progress / 0.1), travel: 0 }
  if (progress < 0.2) return { scale: 1.2 - 0.2 * easeOut(progress / 0.1 - 1), travel: 0 }
  const travel = progress - 0.2
  return { opacity: 1 - (travel / 0.8) ** 2, travel }
}

/** The function for a style's `animation`. `'steady'` needs none. Throws on any other value. */
export function animationFunction(
  animation: unknown,
  name = 'style.animation',
): AnimationCurve | undefined {
  if (animation === 'steady') return undefined
  if (animation === 'pop') return pop
  if (typeof animation === 'function') return animation as AnimationCurve
  return reject(name, '"steady", "pop" or a function', animation)
}
