import { animationFunction } from '../style/animations'
import { poseAt } from '../style/curves'
import type { AnimationCurve, Pose, TextStyle } from '../style/types'

/** The share of a label's life for which it shakes. */
const shakeLength = 0.4

/** An animation that shakes a label from side to side, and dies away. It does not fade it. */
export function shake(progress: number): Pose {
  if (progress >= shakeLength) return {}
  const share = progress / shakeLength
  const swing = Math.sin(share * Math.PI * 8) * (1 - share)
  return { x: 6 * swing, angle: 5 * swing }
}

/**
 * Plays several animations at once. Their scales and opacities multiply. Their offsets, angles and
 * flashes add up, and so does the time by which each one holds the label back on its path.
 *
 * @returns An animation for a style. Make it once and keep it, because each one is sampled.
 * @throws If an argument is not an animation.
 * @example
 * ```ts
 * import { combat, combine, shake } from '@rtskit/texttag/presets'
 *
 * const critical = { ...combat, animation: combine('pop', shake) }
 * ```
 */
export function combine(
  ...animations: readonly NonNullable<TextStyle['animation']>[]
): AnimationCurve {
  const parts = animations.map(
    (animation, i) => animationFunction(animation, `animations[${i}]`) ?? steady,
  )
  return (progress) => {
    const total = { ...poseAt(() => ({}), progress) }
    for (const part of parts) {
      const pose = poseAt(part, progress)
      for (const key of ['scale', 'scaleX', 'scaleY', 'opacity'] as const) total[key] *= pose[key]
      for (const key of ['x', 'y', 'angle', 'flash'] as const) total[key] += pose[key]
      total.travel += pose.travel - progress
    }
    return total
  }
}

/** The default fade of `'steady'`, as a curve. */
function steady(progress: number): Pose {
  return { opacity: Math.min(1, 2 - 2 * progress) }
}
