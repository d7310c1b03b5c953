import { DirtyRanges } from './dirty-ranges'

/** The contents of an RGBA texture. Bytes are filtered and premultiplied; floats are a table. */
export class Sheet<Data extends Uint8Array | Float32Array = Uint8Array | Float32Array> {
  width: number
  height: number
  /** A new array means a new size, and a new texture. */
  data: Data
  /** In rows. */
  readonly dirty = new DirtyRanges(4)
  readonly #type: new (
    length: number,
  ) => Data

  constructor(type: new (length: number) => Data, width: number, height: number) {
    this.#type = type
    this.width = width
    this.height = height
    this.data = new type(width * height * 4)
  }

  /** Every texel keeps its place. */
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
