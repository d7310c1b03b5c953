import { curveSteps, sampleLayout } from '../style/curves'
import type { TextStyle } from '../style/types'
import type { Camera } from './camera'
import type { LabelStore } from './label-store'
import type { PooledLabel } from './pooled-label'
import type { ProjectedLabel } from './types'

/**
 * The viewport's edge in clip units. It is just above 1, so rounding hides no anchor on the edge.
 */
export const clipEdge = 1.000001

/** A value between one sample and the next. `share` runs from 0 to 1. */
function interpolate(samples: Float32Array, at: number, share: number): number {
  const from = samples[at] as number
  return from + ((samples[at + sampleLayout.size] as number) - from) * share
}

/** One component of the matrix times the point. */
function transform(m: ArrayLike<number>, row: number, x: number, y: number, z: number): number {
  return (
    (m[row] as number) * x +
    (m[row + 4] as number) * y +
    (m[row + 8] as number) * z +
    (m[row + 12] as number)
  )
}

/**
 * Where one label is on the screen, for `project` and the canvas renderer. The vertex shader in
 * `batch/glsl-shaders.ts` does the same calculation, so change the two together.
 */
export class Projection implements ProjectedLabel {
  id = 0
  text = ''
  x = 0
  y = 0
  scale = 1
  opacity = 1
  style: TextStyle = {}

  /** Fills this object in for a label. Returns `false` if the label is hidden. */
  read(label: PooledLabel, store: LabelStore, { viewProjection, viewport }: Camera): boolean {
    let { x, y, z } = label
    const { target, style } = label
    if (target) {
      x += target.x
      y += target.y
      z += target.z ?? 0
    }
    const w = transform(viewProjection, 3, x, y, z)
    const clipX = transform(viewProjection, 0, x, y, z) / w
    const clipY = transform(viewProjection, 1, x, y, z) / w
    const isInFront = w > 0 && transform(viewProjection, 2, x, y, z) >= -w
    // Written so that a position of NaN also hides the label.
    if (!(isInFront && Math.abs(clipX) <= clipEdge && Math.abs(clipY) <= clipEdge)) return false
    const { offset } = style.resolved
    this.x = viewport.x + ((1 + clipX) / 2) * viewport.width + offset.x
    this.y = viewport.y + ((1 - clipY) / 2) * viewport.height - offset.y
    this.#animate(label, store)
    this.id = label.id
    this.text = label.text
    this.style = style.source
    return this.opacity > 0
  }

  #animate(label: PooledLabel, { clock, reducedMotion }: LabelStore): void {
    const { resolved, curve, lifetime, fadeStart } = label.style
    const age = label.ageAt(clock.micros)
    let opacity = age > fadeStart ? (lifetime - age) / (lifetime - fadeStart) : 1
    let scale = 1
    let travelTime = age
    let shiftX = 0
    let shiftY = 0
    if (curve) {
      const { samples } = curve
      const { offsets, size } = sampleLayout
      const played = Math.min(Math.max(age, 0), lifetime)
      const position = (played / lifetime) * curveSteps
      const step = Math.min(Math.floor(position), curveSteps - 1)
      const at = step * size
      const share = position - step
      scale = interpolate(samples, at + offsets.scale, share)
      opacity *= interpolate(samples, at + offsets.opacity, share)
      // Before and after the animation, the label moves at its normal speed.
      travelTime = interpolate(samples, at + offsets.travel, share) * lifetime + (age - played)
      shiftX = interpolate(samples, at + offsets.shift, share)
      shiftY = interpolate(samples, at + offsets.shift + 1, share)
    }
    this.opacity = resolved.permanent ? 1 : opacity
    this.scale = reducedMotion ? 1 : scale
    if (reducedMotion) return
    const { velocity, gravity } = resolved
    const seconds = travelTime / 1e6
    this.x += shiftX + (velocity.x + label.driftX + (gravity.x * seconds) / 2) * seconds
    this.y -= shiftY + (velocity.y + label.driftY + (gravity.y * seconds) / 2) * seconds
  }
}
