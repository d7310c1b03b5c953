import type { Pose } from '@rtskit/texttag'

/** An animation: the label starts flat and white, and wobbles into shape. */
export function squash(progress: number): Pose {
  const wobble = 0.6 * Math.cos(progress * 25) * Math.exp(-progress * 8)
  return { scaleX: 1 + wobble, scaleY: 1 - wobble, flash: Math.max(0, 1 - progress * 6) }
}
