import {
  type BufferAttribute,
  DataTexture,
  FloatType,
  type InterleavedBuffer,
  LinearFilter,
} from 'three'
import type { DirtyRanges } from '../gpu/dirty-ranges'
import type { Sheet } from '../gpu/sheet'

/** Ranges pile up while the mesh is hidden, since three.js clears them only when it uploads. */
const mostWaiting = 32

/** Hands a buffer's dirty ranges to three.js. `unit` is the array cells in each quad. */
export function markBuffer(
  buffer: BufferAttribute | InterleavedBuffer,
  dirty: DirtyRanges,
  unit: number,
): void {
  if (dirty.count === 0) return
  if (buffer.updateRanges.length > mostWaiting) {
    buffer.clearUpdateRanges()
    buffer.addUpdateRange(0, buffer.array.length)
  }
  for (let i = 0; i < dirty.count; i++) {
    buffer.addUpdateRange(dirty.start(i) * unit, dirty.length(i) * unit)
  }
  buffer.needsUpdate = true
  dirty.count = 0
}

/** A texture that mirrors a sheet, in the shape of a uniform. */
export class SheetUniform {
  value: DataTexture
  readonly #sheet: Sheet
  /** Whether three.js has all of it, but for the sheet's dirty rows. */
  #uploaded = false

  constructor(sheet: Sheet) {
    this.#sheet = sheet
    this.value = this.#create()
  }

  update(): void {
    const { data, dirty, width, height } = this.#sheet
    const texture = this.value
    if (texture.image.data !== data) {
      texture.dispose()
      this.value = this.#create()
    } else if (dirty.count > 0) {
      texture.clearUpdateRanges()
      let rows = 0
      for (let i = 0; i < dirty.count; i++) rows += dirty.length(i)
      // Each row is an upload of its own, so many rows are quicker sent whole.
      for (let i = 0; this.#uploaded && rows < height / 4 && i < dirty.count; i++) {
        for (let row = 0; row < dirty.length(i); row++) {
          texture.addUpdateRange((dirty.start(i) + row) * width * 4, width * 4)
        }
      }
      texture.needsUpdate = true
      this.#uploaded = false
    }
    dirty.count = 0
  }

  /** Frees the texture. three.js uploads all of it if it is drawn again. */
  release(): void {
    this.value.dispose()
    this.value.clearUpdateRanges()
    this.#uploaded = false
  }

  #create(): DataTexture {
    const { data, width, height } = this.#sheet
    const texture = new DataTexture(data, width, height)
    if (data instanceof Float32Array) texture.type = FloatType
    else texture.magFilter = texture.minFilter = LinearFilter
    texture.needsUpdate = true
    texture.onUpdate = () => {
      this.#uploaded = true
    }
    this.#uploaded = false
    return texture
  }
}
