import { TextureData } from '../containers/texture-data'
import { type Curve, curveSteps, sampleLayout } from '../style/curves'
import { timeBits } from './vertex-layout'

export const texelsPerSample = sampleLayout.size / 4

/** The samples of the animations in use, as a texture with one row for each curve. */
export class CurveTable {
  readonly texture = new TextureData(Float32Array, (curveSteps + 1) * texelsPerSample, 1)
  /** Whether a curve has not fitted since the table was last cleared. */
  overflowed = false
  readonly #numberByHash = new Map<number, number>()

  /** Adds a curve if it is new. Returns its row plus one, or 0 if there is no room for it. */
  numberOf({ hash, samples }: Curve): number {
    const known = this.#numberByHash.get(hash)
    if (known) return known
    const row = this.#numberByHash.size
    this.overflowed = row === timeBits.curveMask
    if (this.overflowed) return 0
    const { texture } = this
    if (row === texture.height) texture.grow(texture.width, row * 2)
    texture.data.set(samples, row * samples.length)
    texture.dirty.add(row, row + 1)
    this.#numberByHash.set(hash, row + 1)
    return row + 1
  }

  clear(): void {
    this.#numberByHash.clear()
    this.overflowed = false
  }
}
