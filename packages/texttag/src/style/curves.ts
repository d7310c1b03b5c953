import { checkRecord, checkSpelling, reject } from '@rtskit/common'
import { checkCoordinate } from '../position'
import { poseKeys } from './keys'
import type { AnimationCurve, Pose } from './types'

/** Steps between a curve's samples. A multiple of ten, so that the phases of `pop` are exact. */
export const curveSteps = 200

/** Floats a sample, as two texels: scale, opacity, travel, and 1 if x or y is set; then x and y. */
export const sampleSize = 8

/** An animation as a table, which the CPU and the vertex shader read alike. */
export interface Curve {
  readonly samples: Float32Array
  /** The same for two curves with the same samples. */
  readonly hash: number
  /** The greatest scale. */
  readonly peak: number
}

const easeOut = (t: number): number => t * (2 - t)

/** Pops in, settles, then drifts from its rest position and fades. */
function pop(progress: number): Pose {
  if (progress < 0.1) return { scale: 0.5 + 0.7 * easeOut(progress / 0.1), travel: 0 }
  if (progress < 0.2) return { scale: 1.2 - 0.2 * easeOut(progress / 0.1 - 1), travel: 0 }
  const travel = progress - 0.2
  return { opacity: 1 - (travel / 0.8) ** 2, travel }
}

function hashOf(samples: Float32Array): number {
  let low = 0
  let high = 0
  for (const word of new Int32Array(samples.buffer)) {
    low = Math.imul(low ^ word ^ (low >>> 15), 0x85ebca6b)
    high = Math.imul(high ^ word ^ (high >>> 13), 0xc2b2ae35)
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0)
}

function sample(animation: AnimationCurve): Curve {
  const samples = new Float32Array((curveSteps + 1) * sampleSize)
  let peak = 0
  for (let step = 0; step <= curveSteps; step++) {
    const progress = step / curveSteps
    const pose = animation(progress)
    const name = `style.animation(${progress})`
    checkRecord(pose, name)
    checkSpelling(pose, poseKeys, name)
    const { scale = 1, opacity = 1, travel = progress, x = 0, y = 0 } = pose
    for (const [key, value] of Object.entries({ scale, opacity, travel, x, y })) {
      checkCoordinate(value, `${name}.${key}`)
    }
    // Clamped, since easing functions overshoot.
    const shown = Math.min(1, Math.max(0, opacity))
    samples.set([Math.max(0, scale), shown, travel, x || y ? 1 : 0, x, y], step * sampleSize)
    peak = Math.max(peak, scale)
  }
  return { samples, hash: hashOf(samples), peak }
}

const curves = /* @__PURE__ */ new WeakMap<AnimationCurve, Curve>()

/** The table of a style's animation. `'steady'` needs none. */
export function curveOf(animation: unknown): Curve | undefined {
  if (animation === 'steady') return undefined
  const source = (animation === 'pop' ? pop : animation) as AnimationCurve
  if (typeof source !== 'function') {
    reject('style.animation', '"steady", "pop" or a function', animation)
  }
  let curve = curves.get(source)
  if (!curve) {
    curve = sample(source)
    curves.set(source, curve)
  }
  return curve
}
