import type { Entry } from '../pool/entry'
import type { Store } from '../pool/store'
import { type Curve, curveSteps, sampleSize } from '../style/curves'
import { Sheet } from './sheet'

/** A vertex has ten bits for its curve, and 0 means none. */
const mostCurves = 1023

/** The animations' samples as a texture, a row each. */
export class CurveTable {
  readonly sheet = new Sheet(Float32Array, ((curveSteps + 1) * sampleSize) / 4, 1)
  /** Whether a curve has been turned away since it was emptied. */
  full = false
  readonly #numbers = new Map<number, number>()

  /** A curve's row plus one, or 0 if there is no room for it. */
  numberOf({ hash, samples }: Curve): number {
    const known = this.#numbers.get(hash)
    if (known) return known
    const row = this.#numbers.size
    this.full = row === mostCurves
    if (this.full) return 0
    const { sheet } = this
    if (row === sheet.height) sheet.grow(sheet.width, row * 2)
    sheet.data.set(samples, row * samples.length)
    sheet.dirty.add(row, row + 1)
    this.#numbers.set(hash, row + 1)
    return row + 1
  }

  empty(): void {
    this.#numbers.clear()
    this.full = false
  }
}

/** Targets a row of the texture. A million of them take 1,954 rows. */
export const targetsAcross = 512

/** Where each following label is, by slot: a texel a label, however many glyphs it has. */
export class TargetTable {
  readonly sheet = new Sheet(Float32Array, targetsAcross, 1)

  read({ followers, entries }: Store): void {
    if (followers.length === 0) return
    const { sheet } = this
    const rows = Math.ceil(entries.length / targetsAcross)
    if (rows > sheet.height) sheet.grow(targetsAcross, Math.min(2048, Math.ceil(rows * 1.25)))
    const { data } = sheet
    let least = entries.length
    let most = 0
    for (let i = 0; i < followers.length; i++) {
      const entry = followers[i] as Entry
      const { slot } = entry
      const target = entry.target as NonNullable<Entry['target']>
      const x = target.x + entry.x
      const y = target.y + entry.y
      const z = (target.z ?? 0) + entry.z
      data[slot * 4] = x
      data[slot * 4 + 1] = y
      data[slot * 4 + 2] = z
      // What a shader makes of NaN is undefined, so it is told.
      data[slot * 4 + 3] = Math.abs(x) + Math.abs(y) + Math.abs(z) < 1e30 ? 1 : 0
      if (slot < least) least = slot
      if (slot > most) most = slot
    }
    sheet.dirty.add(Math.floor(least / targetsAcross), Math.floor(most / targetsAcross) + 1)
  }
}
