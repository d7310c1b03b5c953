import { checkRecord, checkSpelling } from '@rtskit/common/checks'
import { defineLayout, hashWords } from '../containers/word-layout'
import { checkCoordinate } from '../limits/coordinates'
import { animationFunction } from './animations'
import { poseKeys } from './known-keys'
import type { AnimationCurve, Pose } from './types'

/** Steps between a curve's samples. It is a multiple of ten, so the phases of `pop` are exact. */
export const curveSteps = 200

/**
 * One sample of a curve. A shader always reads the first four floats, which are one texel. It reads
 * the other texels only where `hasMore` is set.
 */
export const sampleLayout = /* @__PURE__ */ defineLayout({
  scale: ['float', 1],
  opacity: ['float', 1],
  travel: ['float', 1],
  /** 1 if any field below differs from its default. */
  hasMore: ['float', 1],
  /** The pose's x and y. */
  shift: ['float', 2],
  /** The pose's `scaleX` and `scaleY`. */
  stretch: ['float', 2],
  /** In degrees, clockwise. */
  angle: ['float', 1],
  flash: ['float', 1],
})

/** An animation as a table of samples. `project` and the vertex shader both read this table. */
export class Curve {
  readonly samples: Float32Array
  /** Two curves with the same samples have the same hash. */
  readonly hash: number
  readonly maxScale: number = 0
  /** Whether it ever turns the label. */
  readonly turns: boolean = false
  /** The scale halfway through, when a label has finished appearing. */
  readonly settledScale: number
  #afterMerge: Curve | undefined

  constructor(samples: Float32Array) {
    const { offsets, size } = sampleLayout
    this.samples = samples
    this.hash = hashWords(new Int32Array(samples.buffer))
    this.settledScale = samples[halfway + offsets.scale] as number
    for (let at = 0; at < samples.length; at += size) {
      this.maxScale = Math.max(this.maxScale, samples[at + offsets.scale] as number)
      this.turns ||= samples[at + offsets.angle] !== 0
    }
  }

  /** The curve for a label that is already on the screen. It does not grow or fade in again. */
  get afterMerge(): Curve {
    if (this.#afterMerge) return this.#afterMerge
    const { offsets, size } = sampleLayout
    const samples = this.samples.slice()
    for (let at = halfway - size; at >= 0; at -= size) {
      const opacity = at + offsets.opacity
      samples[at + offsets.scale] = this.settledScale
      samples[opacity] = Math.max(samples[opacity] as number, samples[opacity + size] as number)
    }
    this.#afterMerge = new Curve(samples)
    return this.#afterMerge
  }
}

/** Where the sample in the middle of a curve starts. */
const halfway = (curveSteps / 2) * sampleLayout.size

const toShare = (value: number): number => Math.min(1, Math.max(0, value))

/** Calls an animation, checks its pose and fills in the defaults. */
export function poseAt(animation: AnimationCurve, progress: number): Required<Pose> {
  const given = animation(progress)
  const name = `style.animation(${progress})`
  checkRecord(given, name)
  checkSpelling(given, poseKeys, name)
  const { scale = 1, scaleX = 1, scaleY = 1, angle = 0, flash = 0 } = given
  const { opacity = 1, travel = progress, x = 0, y = 0 } = given
  const pose = { scale, scaleX, scaleY, angle, flash, opacity, travel, x, y }
  for (const [key, value] of Object.entries(pose)) checkCoordinate(value, `${name}.${key}`)
  return pose
}

function sample(animation: AnimationCurve): Curve {
  const { offsets, size } = sampleLayout
  const samples = new Float32Array((curveSteps + 1) * size)
  for (let step = 0; step <= curveSteps; step++) {
    const pose = poseAt(animation, step / curveSteps)
    const { x, y, scaleX, scaleY, angle, flash } = pose
    const at = step * size
    // Easing functions often overshoot, so these values are clamped and not refused.
    samples[at + offsets.scale] = Math.max(0, pose.scale)
    samples[at + offsets.opacity] = toShare(pose.opacity)
    samples[at + offsets.flash] = toShare(flash)
    samples[at + offsets.travel] = pose.travel
    samples[at + offsets.angle] = angle
    samples[at + offsets.hasMore] = x || y || angle || flash || scaleX !== 1 || scaleY !== 1 ? 1 : 0
    samples.set([x, y], at + offsets.shift)
    samples.set([scaleX, scaleY], at + offsets.stretch)
  }
  return new Curve(samples)
}

const curves = /* @__PURE__ */ new WeakMap<AnimationCurve, Curve>()

/** One field of a curve's samples, at a progress from 0 to 1. `field` is its offset. */
export function readCurve({ samples }: Curve, progress: number, field: number): number {
  const position = progress * curveSteps
  const step = Math.min(Math.floor(position), curveSteps - 1)
  const at = step * sampleLayout.size + field
  const from = samples[at] as number
  return from + ((samples[at + sampleLayout.size] as number) - from) * (position - step)
}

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
