import type { Pose } from '@rtskit/texttag'

export const bounce = (progress: number): Pose => ({
  y: 70 * Math.abs(Math.sin(progress * 3 * Math.PI)) * (1 - progress) ** 2,
  opacity: Math.min(1, 4 * (1 - progress)),
})
