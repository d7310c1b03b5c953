import type { Pose } from '@rtskit/texttag'

/** An animation: three hops, each lower than the last. */
export function bounce(progress: number): Pose {
  return {
    y: 70 * Math.abs(Math.sin(progress * 3 * Math.PI)) * (1 - progress) ** 2,
    opacity: Math.min(1, 4 * (1 - progress)),
  }
}
