import {
  type BufferAttribute,
  DataTexture,
  FloatType,
  type InterleavedBuffer,
  LinearFilter,
} from 'three'
import type { DirtyRanges } from '../../containers/dirty-ranges'
import type { TextureData } from '../../containers/texture-data'

/** Ranges collect while the mesh is hidden, since three.js clears them only when it uploads. */
const maxWaitingRanges = 32

/** Tells three.js which parts of a buffer to upload. `dirty` counts in quads. */
export function markBuffer(
  buffer: BufferAttribute | InterleavedBuffer,
  dirty: DirtyRanges,
  wordsPerQuad: number,
): void {
  if (dirty.count === 0) return
  if (buffer.updateRanges.length > maxWaitingRanges) {
    buffer.clearUpdateRanges()
    buffer.addUpdateRange(0, buffer.array.length)
  }
  for (let i = 0; i < dirty.count; i++) {
    buffer.addUpdateRange(dirty.start(i) * wordsPerQuad, dirty.length(i) * wordsPerQuad)
  }
  buffer.needsUpdate = true
  dirty.clear()
}

/** Uploads some rows of a texture at once. */
export type RowWriter = (
  texture: DataTexture,
  source: TextureData,
  row: number,
  rows: number,
) => void

/** A three.js uniform whose texture is kept the same as a `TextureData`. */
export class TextureUniform {
  value: DataTexture
  readonly #source: TextureData
  /** Whether three.js has uploaded all of it, except the source's dirty rows. */
  #uploaded = false

  constructor(source: TextureData) {
    this.#source = source
    this.value = this.#create()
  }

  update(writeRows?: RowWriter): void {
    const { data, dirty } = this.#source
    const texture = this.value
    if (texture.image.data !== data) {
      texture.dispose()
      this.value = this.#create()
    } else if (writeRows && this.#uploaded) {
      for (let i = 0; i < dirty.count; i++) {
        writeRows(texture, this.#source, dirty.start(i), dirty.length(i))
      }
    } else if (dirty.count > 0) {
      // Before r177, three.js can upload only a whole texture.
      if (texture.updateRanges) this.#markRows()
      texture.needsUpdate = true
      this.#uploaded = false
    }
    dirty.clear()
  }

  #markRows(): void {
    const { dirty, width, height } = this.#source
    this.value.clearUpdateRanges()
    let rows = 0
    for (let i = 0; i < dirty.count; i++) rows += dirty.length(i)
    // Each row is an upload of its own, so with many rows it is faster to send the whole texture.
    if (!this.#uploaded || rows >= height / 4) return
    for (let i = 0; i < dirty.count; i++) {
      for (let row = 0; row < dirty.length(i); row++) {
        this.value.addUpdateRange((dirty.start(i) + row) * width * 4, width * 4)
      }
    }
  }

  #create(): DataTexture {
    const { data, width, height, isTable } = this.#source
    const texture = new DataTexture(data, width, height)
    if (isTable) texture.type = FloatType
    else texture.magFilter = texture.minFilter = LinearFilter
    texture.needsUpdate = true
    texture.onUpdate = () => {
      this.#uploaded = true
    }
    this.#uploaded = false
    return texture
  }
}
