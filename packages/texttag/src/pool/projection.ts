import type { Camera } from '../camera'
import { curveSteps, sampleSize } from '../style/curves'
import type { TextStyle } from '../style/types'
import type { Entry } from './entry'
import type { Store } from './store'
import type { ProjectedLabel } from './types'

/** How far past the viewport's edge, in clip units, rounding may put an anchor that is on it. */
export const edge = 1.000001

function blend(samples: Float32Array, at: number, share: number): number {
  const from = samples[at] as number
  return from + ((samples[at + sampleSize] as number) - from) * share
}

/** Where one label is on the screen. The vertex shader in `gpu/shaders.ts` does the same sums. */
export class Projection implements ProjectedLabel {
  id = 0
  text = ''
  x = 0
  y = 0
  scale = 1
  opacity = 1
  style: TextStyle = {}

  /** Becomes the projection of a label. Gives `false` if the label is hidden. */
  read(entry: Entry, store: Store, { viewProjection: m, viewport }: Camera): boolean {
    let { x, y, z } = entry
    const { target, look } = entry
    if (target) {
      x += target.x
      y += target.y
      z += target.z ?? 0
    }
    const w =
      (m[3] as number) * x + (m[7] as number) * y + (m[11] as number) * z + (m[15] as number)
    const across =
      ((m[0] as number) * x + (m[4] as number) * y + (m[8] as number) * z + (m[12] as number)) / w
    const up =
      ((m[1] as number) * x + (m[5] as number) * y + (m[9] as number) * z + (m[13] as number)) / w
    const depth =
      (m[2] as number) * x + (m[6] as number) * y + (m[10] as number) * z + (m[14] as number)
    if (!(w > 0 && depth >= -w && Math.abs(across) <= edge && Math.abs(up) <= edge)) return false
    this.x = viewport.x + ((1 + across) / 2) * viewport.width + look.style.offset.x
    this.y = viewport.y + ((1 - up) / 2) * viewport.height - look.style.offset.y
    this.#animate(entry, store)
    this.id = entry.id
    this.text = entry.text
    this.style = look.source
    return this.opacity > 0
  }

  #animate(entry: Entry, { clock, reducedMotion }: Store): void {
    const { style, curve, lifetime, fadeStart } = entry.look
    const age = entry.ageAt(clock.micros)
    let opacity = age > fadeStart ? (lifetime - age) / (lifetime - fadeStart) : 1
    let scale = 1
    let moving = age
    let right = 0
    let up = 0
    if (curve) {
      const { samples } = curve
      const played = Math.min(Math.max(age, 0), lifetime)
      const position = (played / lifetime) * curveSteps
      const step = Math.min(Math.floor(position), curveSteps - 1)
      const at = step * sampleSize
      const share = position - step
      scale = blend(samples, at, share)
      opacity *= blend(samples, at + 1, share)
      moving = blend(samples, at + 2, share) * lifetime + (age - played)
      right = blend(samples, at + 4, share)
      up = blend(samples, at + 5, share)
    }
    this.opacity = style.permanent ? 1 : opacity
    this.scale = reducedMotion ? 1 : scale
    if (reducedMotion) return
    const { velocity, gravity } = style
    const seconds = moving / 1e6
    this.x += right + (velocity.x + entry.driftX + (gravity.x * seconds) / 2) * seconds
    this.y -= up + (velocity.y + entry.driftY + (gravity.y * seconds) / 2) * seconds
  }
}
