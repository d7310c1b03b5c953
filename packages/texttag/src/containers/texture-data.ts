import { DirtyRanges } from './dirty-ranges'

type ArrayType<Data> = new (length: number) => Data

/** The contents of an RGBA texture, which a renderer copies to the GPU. */
export class TextureData<Data extends Uint8Array | Float32Array = Uint8Array | Float32Array> {
  /** In texels. */
  width: number
  height: number
  /** The array is replaced when the texture grows. A renderer must then make a new texture. */
  data: Data
  /** The rows that have changed since the last upload. */
  readonly dirty = new DirtyRanges(4)
  readonly #type: ArrayType<Data>

  constructor(type: ArrayType<Data>, width: number, height: number) {
    this.#type = type
    this.width = width
    this.height = height
    this.data = new type(width * height * 4)
  }

  /**
   * A table holds floats, which are read exactly. Otherwise it is a premultiplied, filtered image.
   */
  get isTable(): boolean {
    return this.data instanceof Float32Array
  }

  /** Every texel keeps its column and row. */
  grow(width: number, height: number): void {
    const data = new this.#type(width * height * 4)
    const stride = this.width * 4
    for (let row = 0; row < this.height; row++) {
      data.set(this.data.subarray(row * stride, (row + 1) * stride), row * width * 4)
    }
    this.width = width
    this.height = height
    this.data = data
  }
}
