import type { Position } from '@rtskit/common/host'
import { TextureData } from '../containers/texture-data'
import type { LabelStore } from '../pool/label-store'
import type { PooledLabel } from '../pool/pooled-label'

/** A million labels then take 1,954 rows. */
export const targetsPerRow = 512
/** Every WebGL 2 device allows a texture of this height. */
const maxRows = 2048

/**
 * The anchors of the labels that follow a target, as a texture with one texel for each slot. Moving
 * a label then uploads four floats, however many glyphs it has.
 */
export class TargetTable {
  readonly texture = new TextureData(Float32Array, targetsPerRow, 1)

  /** Copies the present position of every target. */
  update(store: LabelStore): void {
    const followers = store.followers.items
    if (followers.length === 0) return
    const { texture } = this
    const rows = Math.ceil(store.slots.length / targetsPerRow)
    if (rows > texture.height)
      texture.grow(targetsPerRow, Math.min(maxRows, Math.ceil(rows * 1.25)))
    const { data } = texture
    let firstSlot = store.slots.length
    let lastSlot = 0
    for (let i = 0; i < followers.length; i++) {
      const label = followers[i] as PooledLabel
      const { slot } = label
      const target = label.target as Position
      const x = target.x + label.x
      const y = target.y + label.y
      const z = (target.z ?? 0) + label.z
      data[slot * 4] = x
      data[slot * 4 + 1] = y
      data[slot * 4 + 2] = z
      // A shader cannot test for NaN reliably, so the fourth float says if the position is finite.
      data[slot * 4 + 3] = Math.abs(x) + Math.abs(y) + Math.abs(z) < 1e30 ? 1 : 0
      if (slot < firstSlot) firstSlot = slot
      if (slot > lastSlot) lastSlot = slot
    }
    texture.dirty.add(
      Math.floor(firstSlot / targetsPerRow),
      Math.floor(lastSlot / targetsPerRow) + 1,
    )
  }
}
