import { checkRecord, checkSpelling } from '@rtskit/common/checks'
import { defineLayout } from '../containers/word-layout'
import { checkCoordinate } from '../limits/coordinates'
import { animationFunction } from './animations'
import { poseKeys } from './known-keys'
import type { AnimationCurve } from './types'

/** Steps between a curve's samples. It is a multiple of ten, so the phases of `pop` are exact. */
export const curveSteps = 200

/**
 * One sample of a curve. A shader always reads the first four floats, which are one texel. It reads
 * the second texel only where `hasShift` is set.
 */
export const sampleLayout = /* @__PURE__ */ defineLayout({
  scale: ['float', 1],
  opacity: ['float', 1],
  travel: ['float', 1],
  /** 1 if `shift` is not zero. */
  hasShift: ['float', 1],
  /** The pose's x and y. */
  shift: ['float', 2],
})

/** An animation as a table of samples. `project` and the vertex shader both read this table. */
export interface Curve {
  readonly samples: Float32Array
  /** Two curves with the same samples have the same hash. */
  readonly hash: number
  readonly maxScale: number
}

/** Joins two 32-bit hashes into 53 bits, so that two curves almost never share one by chance. */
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
  const { offsets, size } = sampleLayout
  const samples = new Float32Array((curveSteps + 1) * size)
  let maxScale = 0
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
    const at = step * size
    // Easing functions often overshoot, so scale and opacity are clamped and not refused.
    samples[at + offsets.scale] = Math.max(0, scale)
    samples[at + offsets.opacity] = Math.min(1, Math.max(0, opacity))
    samples[at + offsets.travel] = travel
    samples[at + offsets.hasShift] = x || y ? 1 : 0
    samples.set([x, y], at + offsets.shift)
    maxScale = Math.max(maxScale, scale)
  }
  return { samples, hash: hashOf(samples), maxScale }
}

const curves = /* @__PURE__ */ new WeakMap<AnimationCurve, Curve>()

/**
 * The samples of a style's animation, or `undefined` for `'steady'`. A function is sampled once.
 */
export function curveOf(animation: unknown): Curve | undefined {
  const source = animationFunction(animation)
  if (!source) return undefined
  let curve = curves.get(source)
  if (!curve) {
    curve = sample(source)
    curves.set(source, curve)
  }
  return curve
}
