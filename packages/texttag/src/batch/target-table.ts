import { TextureData } from '../containers/texture-data'
import type { LabelStore } from '../pool/label-store'
import { AnchorPlace, type MovingAnchor } from '../pool/moving-anchor'

/** A million labels then take 1,954 rows. */
export const targetsPerRow = 512
/** Every WebGL 2 device allows a texture of this height. */
const maxRows = 2048

/** A shader cannot test for NaN reliably, so a height below this marks a place that is not finite. */
export const lowestHeight = -1e20

/**
 * The moving anchors, as a texture. Each has one texel: x, y, z and the height of its stack. Moving
 * a label or lifting a stack then uploads four floats, however many glyphs it has.
 */
export class TargetTable {
  readonly texture = new TextureData(Float32Array, targetsPerRow, 1)
  readonly #place = new AnchorPlace()
  /** The game time of the last update, in µs. */
  #updatedAt = 0

  /** Copies the present place of every anchor that may have moved since the last update. */
  update(store: LabelStore): void {
    const { moving, changesUntil, hasMoving } = store.anchors
    if (!hasMoving) return
    const { texture } = this
    const rows = Math.ceil(moving.length / targetsPerRow)
    if (rows > texture.height) {
      texture.grow(targetsPerRow, Math.min(maxRows, Math.ceil(rows * 1.25)))
    }
    const { data } = texture
    const place = this.#place
    const since = this.#updatedAt
    const time = store.anchorTime
    let first = -1
    let last = -1
    for (let index = 0; index < changesUntil.length; index++) {
      if ((changesUntil[index] as number) < since) continue
      ;(moving[index] as MovingAnchor).read(place, time)
      const { x, y, z } = place
      const isFinitePlace = Math.abs(x) + Math.abs(y) + Math.abs(z) < 1e30
      data[index * 4] = x
      data[index * 4 + 1] = y
      data[index * 4 + 2] = z
      data[index * 4 + 3] = isFinitePlace ? place.height : lowestHeight * 2
      if (first < 0) first = index
      last = index
    }
    this.#updatedAt = store.clock.micros
    if (first < 0) return
    texture.dirty.add(Math.floor(first / targetsPerRow), Math.floor(last / targetsPerRow) + 1)
  }
}
