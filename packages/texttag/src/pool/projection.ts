import { radiansPerDegree } from '../limits/coordinates'
import { type Curve, readCurve, sampleLayout } from '../style/curves'
import type { TextStyle } from '../style/types'
import { type Camera, isPerspective, type Viewport } from './camera'
import { estimateHeight, estimateWidth } from './label-size'
import type { LabelStore } from './label-store'
import { AnchorPlace } from './moving-anchor'
import type { PooledLabel } from './pooled-label'
import type { ProjectedLabel } from './types'

/**
 * The viewport's edge in clip units. It is just above 1, so rounding hides no anchor on the edge.
 */
export const clipEdge = 1.000001

/** A merged hit makes a label larger by this share. It is back to its size after `bumpTime` µs. */
export const bumpSize = 0.25
export const bumpTime = 180_000

/** How long a label of this age has been moving along its path, in µs. */
export function travelTime(label: PooledLabel, age: number): number {
  const { curve, lifetime } = label.style
  let time = age
  if (curve) {
    const played = Math.min(Math.max(age, 0), lifetime)
    // Before and after the animation, the label moves at its normal speed.
    time += readCurve(curve, played / lifetime, sampleLayout.offsets.travel) * lifetime - played
  }
  return label.isMerged ? Math.max(time, label.heldTravel) : time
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
 * `batch/shader-bodies.ts` does the same calculation, so change the two together.
 */
export class Projection implements ProjectedLabel {
  id = 0
  text = ''
  x = 0
  y = 0
  scale = 1
  scaleX = 1
  scaleY = 1
  angle = 0
  flash = 0
  opacity = 1
  style: TextStyle = {}
  readonly #anchor = new AnchorPlace()

  /**
   * Fills this object in for a label. Returns `false` if the label is hidden. A renderer's
   * `textScale` spreads a stack out, but is not included in `scale`.
   */
  read(label: PooledLabel, store: LabelStore, camera: Camera, textScale = 1): boolean {
    const { viewProjection, viewport } = camera
    const { moving, style } = label
    const { offset, cull, distanceScale } = style.resolved
    let { x, y, z } = label
    let lift = 0
    if (moving) {
      const anchor = this.#anchor
      moving.read(anchor, store.anchorTime)
      x = anchor.x
      y = anchor.y
      z = anchor.z
      lift = Math.max(0, anchor.height - label.stackLevel)
    }
    const w = transform(viewProjection, 3, x, y, z)
    const clipX = transform(viewProjection, 0, x, y, z) / w
    const clipY = transform(viewProjection, 1, x, y, z) / w
    const isInFront = w > 0 && transform(viewProjection, 2, x, y, z) >= -w
    const isInView = Math.abs(clipX) <= clipEdge && Math.abs(clipY) <= clipEdge
    if (!(isInFront && (isInView || cull === 'label'))) return false
    const nearness =
      distanceScale && isPerspective(viewProjection)
        ? Math.min(distanceScale.max, Math.max(distanceScale.min, distanceScale.at / w))
        : 1
    this.x = viewport.x + ((1 + clipX) / 2) * viewport.width + offset.x
    this.y =
      viewport.y + ((1 - clipY) / 2) * viewport.height - offset.y - lift * nearness * textScale
    this.scale = label.scale * nearness
    this.#animate(label, store)
    this.id = label.id
    this.text = label.text
    this.style = style.source
    return this.opacity > 0 && (isInView || this.#touches(viewport, label, textScale))
  }

  #animate(label: PooledLabel, { clock, reducedMotion }: LabelStore): void {
    const { resolved, lifetime, fadeStart } = label.style
    const { curve } = label
    const age = label.ageAt(clock.micros)
    const progress = Math.min(Math.max(age, 0), lifetime) / lifetime
    let opacity = age > fadeStart ? (lifetime - age) / (lifetime - fadeStart) : 1
    if (curve) opacity *= readCurve(curve, progress, sampleLayout.offsets.opacity)
    this.opacity = resolved.permanent ? 1 : opacity
    this.scaleX = this.scaleY = 1
    this.angle = label.angle
    this.flash = 0
    if (reducedMotion) return
    if (curve) this.#pose(curve, progress)
    if (label.isMerged) this.scale *= 1 + bumpSize * Math.max(0, 1 - age / bumpTime) ** 2
    if (label.isStacked) return
    const { velocity, gravity } = resolved
    const seconds = travelTime(label, age) / 1e6
    this.x += (velocity.x + label.driftX + (gravity.x * seconds) / 2) * seconds
    this.y -= (velocity.y + label.driftY + (gravity.y * seconds) / 2) * seconds
  }

  #pose(curve: Curve, progress: number): void {
    const { offsets } = sampleLayout
    this.scale *= readCurve(curve, progress, offsets.scale)
    if (readCurve(curve, progress, offsets.hasMore) === 0) return
    this.x += readCurve(curve, progress, offsets.shift)
    this.y -= readCurve(curve, progress, offsets.shift + 1)
    this.scaleX = readCurve(curve, progress, offsets.stretch)
    this.scaleY = readCurve(curve, progress, offsets.stretch + 1)
    this.angle += readCurve(curve, progress, offsets.angle)
    this.flash = readCurve(curve, progress, offsets.flash)
  }

  /** Whether a generous box around the label reaches the viewport. It is `false` for NaN. */
  #touches({ x, y, width, height }: Viewport, label: PooledLabel, textScale: number): boolean {
    const { align, shadow } = label.style.resolved
    const glow = shadow ? shadow.blur + Math.hypot(shadow.offset.x, shadow.offset.y) : 0
    const scale = this.scale * textScale
    const halfWidth = estimateWidth(label) / (align === 'center' ? 2 : 1)
    const across = (halfWidth + glow) * scale * Math.abs(this.scaleX)
    const up = (estimateHeight(label) / 2 + glow) * scale * Math.abs(this.scaleY)
    const cos = Math.abs(Math.cos(this.angle * radiansPerDegree))
    const sin = Math.abs(Math.sin(this.angle * radiansPerDegree))
    return (
      Math.abs(this.x - x - width / 2) <= width / 2 + across * cos + up * sin &&
      Math.abs(this.y - y - height / 2) <= height / 2 + across * sin + up * cos
    )
  }
}
